// Plays as a person does: by pointing at the page, with a mouse or a finger.

import assert from 'node:assert/strict';

const DOUBLE_TAP_MS = 450;

export const DEVICES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

/** One person, in a browser profile of their own. */
export class Person {
  /** Script errors, refused loads, and requests to any other host. */
  faults = [];

  static async arrive(browser, device) {
    const person = new Person();
    person.context = await browser.newContext({ reducedMotion: 'reduce', ...device });
    person.context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 20_000));
    person.touches = Boolean(device.hasTouch);
    await person.openTab();
    return person;
  }

  /** From now on the person uses a new tab. The old one stays open. */
  async openTab() {
    const page = await this.context.newPage();
    page.on('pageerror', (error) => this.faults.push(error.stack));
    page.on('console', (it) => /Content Security/.test(it.text()) && this.faults.push(it.text()));
    page.on('request', (it) => it.url().includes(this.site.url) || this.faults.push(it.url()));
    this.page = page;
  }

  /** Leaves the browser as if it were new, which is quicker than starting one. */
  async reset() {
    const [page, ...others] = this.context.pages();
    await Promise.all(others.map((it) => it.close()));
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    this.page = page;
    await this.forget();
    await this.context.clearCookies();
    assert.deepEqual(this.faults.splice(0), []);
  }

  /** Loses all that the page has stored. */
  async forget() {
    await this.page.goto(`${this.site.url}icon.svg`).catch(() => {});
    await this.page.evaluate(() => localStorage.clear()).catch(() => {});
  }

  /** Goes to an address of the site, and waits for its screen. */
  async visit(route = '') {
    const address = route.startsWith('http') ? route : `${this.site.url}#/${route}`;
    if (address === this.page.url()) return this.reload();
    await this.page.evaluate(() => document.querySelector('main > *')?.remove());
    await this.page.goto(address);
    await this.page.waitForSelector('main > div');
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector('main > div');
  }

  /** The button of that name, in the dialog if one is open. */
  button(name) {
    const usable = this.page.locator('dialog[open], body:not(:has(dialog[open]))').last();
    return usable.getByRole('button', { name, exact: true });
  }

  touch(locator) {
    return this.touches ? locator.tap() : locator.click();
  }

  /** Two taps in one place would make a double one, which the page takes as a single press. */
  async press(name) {
    if (this.touches) await this.lastTapLapsed;
    await this.touch(this.button(name));
    this.lastTapLapsed = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  }

  /** A double click, or a double tap. */
  async pressTwice(name) {
    if (!this.touches) return this.button(name).dblclick();
    await this.button(name).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.button(name).boundingBox();
    const finger = [{ x: x + width / 2, y: y + height / 2 }];
    const session = await this.context.newCDPSession(this.page);
    // With their times given, the taps are a pair however busy the machine is.
    const start = Date.now() / 1000;
    for (const [step, touchPoints] of [finger, [], finger, []].entries()) {
      const type = touchPoints.length ? 'touchStart' : 'touchEnd';
      const timestamp = start + step * 0.06;
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    }
  }

  tab(name) {
    return this.touch(this.page.getByRole('tab', { name }));
  }

  sees(text) {
    return this.page.getByText(text).locator('visible=true').first().waitFor();
  }

  async misses(text) {
    await this.page.getByText(text).locator('visible=true').first().waitFor({ state: 'detached' });
  }

  count(selector) {
    return this.page.locator(selector).count();
  }

  /** An attribute of each element that fits `selector`, sorted. */
  all(selector, attribute) {
    const read = (elements, name) => elements.map((it) => it.getAttribute(name)).sort();
    return this.page.locator(selector).evaluateAll(read, attribute);
  }

  async type(move) {
    await this.page.getByLabel('Type a move').fill(move);
    await this.page.keyboard.press('Enter');
  }

  /** Opens a game's dialog on the first page, and fills it in. */
  async prepare(variant, { against = 'The engine', clock, ...fields } = {}) {
    const { page } = this;
    await this.visit();
    await this.touch(page.locator(`[data-variant="${variant}"]`));
    await page.getByLabel(against).check();
    if (clock) await page.getByLabel(clock, { exact: true }).check();
    if (fields.position) await this.touch(page.locator('summary'));
    for (const [label, value] of Object.entries(fields)) {
      await page.locator('dialog').getByLabel(new RegExp(label, 'i')).fill(value);
    }
  }

  async start(variant, { side = 'White', ...how } = {}) {
    await this.prepare(variant, how);
    await this.press(side);
    await this.page.waitForSelector('.stage');
  }

  /** Opens a record, as text or as a file's bytes. */
  async open(record) {
    await this.visit();
    await this.press('Open a record');
    if (typeof record === 'string') await this.page.getByLabel('Paste PGN').fill(record);
    else
      await this.page
        .getByLabel('Or choose a file')
        .setInputFiles({ name: 'games.pgn', mimeType: 'text/plain', buffer: record });
    await this.press('Open');
  }

  /** The text of the file that a button saves. */
  async saves(name) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  }

  /** The middle of a square or of a board's handle: by default in the drawing that is played on. */
  async locate(name, drawing) {
    // Found and measured in one step, since a redraw replaces the element.
    const measure = ([name, drawing]) => {
      const usual = document.querySelector('.stage.wheel') ? 'second' : 'first';
      const element = document.querySelector(
        `.surface.${drawing ?? usual} :is([data-square="${name}"], [data-panel="${name}"])`,
      );
      element?.closest('.stage').scrollIntoView({ block: 'nearest' });
      const box = element?.getBoundingClientRect();
      return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
    };
    return (await this.page.waitForFunction(measure, [name, drawing])).jsonValue();
  }

  async click(name, drawing) {
    const point = await this.locate(name, drawing);
    await (this.touches ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point));
  }

  async move(from, to, drawing) {
    await this.click(from, drawing);
    await this.click(to, drawing);
  }

  async drag(from, to, button = 'left') {
    const [start, end] = [await this.locate(from), await this.locate(to)];
    if (this.touches) {
      const session = await this.context.newCDPSession(this.page);
      const touch = (type, ...points) =>
        session.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: points.map(([x, y]) => ({ x, y })),
        });
      await touch('touchStart', start);
      await touch('touchMove', end);
      return touch('touchEnd');
    }
    const { mouse } = this.page;
    await mouse.move(...start);
    await mouse.down({ button });
    await mouse.move(...end, { steps: 3 });
    await mouse.up({ button });
  }

  /** The move list, once it has `count` entries. */
  async moves(count) {
    const selector = ':is(.moves, .tree) button.move';
    await this.page.waitForFunction(
      ([selector, count]) => document.querySelectorAll(selector).length === count,
      [selector, count],
    );
    return this.page.locator(selector).allTextContents();
  }

  /** Waits for a piece, such as `White queen`, to stand on a square. */
  finds(figure, square) {
    return this.page
      .locator(`.surface [data-piece="${square}"][data-figure="${figure}"]`)
      .locator('visible=true')
      .first()
      .waitFor();
  }

  /** Whether the screen shows all of something, with no scrolling. */
  hasInSight(selector) {
    return this.page
      .locator(selector)
      .first()
      .evaluate((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const isShownAt = (y) =>
          element.parentElement.contains(document.elementFromPoint((left + right) / 2, y));
        return isShownAt(top + 1) && isShownAt(bottom - 1);
      });
  }

  /** Has `fault` deal with the next so many posts to routes that end so. Others pass. */
  disturb(ending, fault, times = Infinity) {
    return this.page.route(
      (url) => url.pathname.endsWith(ending),
      (route) =>
        route.request().method() === 'POST' && times-- > 0 ? fault(route) : route.fallback(),
    );
  }

  /** Holds up the next post to a route. `arrived` gives the route, to let it go on or to drop it. */
  async holdUp(ending) {
    let arrive;
    const arrived = new Promise((resolve) => (arrive = resolve));
    await this.disturb(ending, arrive, 1);
    return { arrived };
  }
}

/** What a bad line does to a request. */
export const dropped = (route) => route.abort();

export async function unanswered(route) {
  await route.fetch();
  await route.abort();
}

export async function doubled(route) {
  const [response] = await Promise.all([route.fetch(), route.fetch()]);
  await route.fulfill({ response });
}
