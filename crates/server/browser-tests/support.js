// Starts the program and Chromium, and plays as a person does: by pointing at the page.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

/** The program that `ODDBOARD` names, serving a copy of the sample database. */
export class Site {
  folder = mkdtempSync(join(tmpdir(), 'oddboard-'));
  port = '0';

  constructor(...options) {
    this.options = ['--data', join(this.folder, 'games.db'), '--search-ms', '200', ...options];
    copyFileSync(inProject('fixtures/server/version-1.db'), this.options[1]);
  }

  async start() {
    const program = process.env.ODDBOARD ?? inProject('target/release/oddboard');
    const options = ['serve', '--port', this.port, ...this.options];
    this.child = spawn(program, options, { stdio: ['ignore', 'pipe', 'inherit'] });
    this.exit = once(this.child, 'exit');
    const [output] = await Promise.race([once(this.child.stdout, 'data'), this.exit]);
    [this.url, this.port] = String(output).match(/http:\S+:(\d+)\//) ?? assert.fail('no server');
  }

  async kill() {
    this.child.kill('SIGKILL');
    await this.exit;
  }

  async close() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}

export const inProject = (path) => join(import.meta.dirname, '../../..', path);

/** The browser that `CHROMIUM` names, or else `chromium` on the path. */
export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking'];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args });
}

/** One person, in a browser profile of their own. */
export class Person {
  /** Script errors, refused loads, and requests to any other host. */
  faults = [];

  static async arrive(browser, site, device = {}) {
    const person = new Person();
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...device });
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    page.on('pageerror', (error) => person.faults.push(error.stack));
    page.on('console', (it) => /Content Security/.test(it.text()) && person.faults.push(it.text()));
    page.on('request', (it) => it.url().startsWith(site.url) || person.faults.push(it.url()));
    return Object.assign(person, { page, site, touches: device.hasTouch });
  }

  async leave() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }

  press(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  sees(text) {
    return this.page.getByText(text).locator('visible=true').first().waitFor();
  }

  /** Starts a game from the lobby. */
  async start(variant, { side = 'White', against = 'The engine', ...fields } = {}) {
    const { page } = this;
    await page.goto(`${this.site.url}#/`);
    await page.click(`[data-variant="${variant}"]`);
    await page.getByLabel(against).check();
    if (fields.position) await page.click('summary');
    for (const [label, value] of Object.entries(fields)) {
      await page.locator('dialog').getByLabel(new RegExp(label, 'i')).fill(value);
    }
    await this.press(side);
    await page.waitForSelector('.stage');
  }

  /** The middle of a square, or of a movable board's handle, in the first or second drawing. */
  async locate(name, drawing = 'first') {
    const selector = `.surface.${drawing} :is([data-square="${name}"], [data-panel="${name}"])`;
    // Found and measured in one step, since a redraw replaces the element.
    const measure = (selector) => {
      const box = document.querySelector(selector)?.getBoundingClientRect();
      return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
    };
    return (await this.page.waitForFunction(measure, selector)).jsonValue();
  }

  async click(name, drawing) {
    const point = await this.locate(name, drawing);
    await (this.touches ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point));
  }

  async move(from, to, drawing) {
    await this.click(from, drawing);
    await this.click(to, drawing);
  }

  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(...(await this.locate(from)));
    await mouse.down();
    await mouse.move(...(await this.locate(to)), { steps: 3 });
    await mouse.up();
  }

  /** The move list, once it has `count` entries. */
  async moves(count) {
    const has = (count) => document.querySelectorAll('button.move').length === count;
    await this.page.waitForFunction(has, count);
    return this.page.locator('button.move').allTextContents();
  }

  /** Waits for a piece, such as `White queen`, to stand on a square. */
  finds(figure, square) {
    return this.page.waitForSelector(`.surface [data-piece="${square}"][data-figure="${figure}"]`);
  }

  /** The values of an attribute on everything that `selector` finds. */
  all(selector, attribute) {
    const read = (elements, name) => elements.map((it) => it.getAttribute(name)).sort();
    return this.page.$$eval(selector, read, attribute);
  }
}
