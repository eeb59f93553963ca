// Starts the program and Chromium.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const inProject = (path) => join(import.meta.dirname, '../../..', path);

/** The program that `ODDBOARD` names, serving a copy of the oldest sample database. */
export class Site {
  folder = mkdtempSync(join(tmpdir(), 'oddboard-'));
  port = '0';

  constructor(...options) {
    const data = join(this.folder, 'games.db');
    this.options = ['--data', data, '--search-ms', '200', '--games-per-hour', '9999', ...options];
    copyFileSync(inProject('fixtures/server/version-1.db'), data);
  }

  async start() {
    const program = process.env.ODDBOARD ?? inProject('target/release/oddboard');
    const options = ['serve', '--port', this.port, ...this.options];
    this.child = spawn(program, options, { stdio: ['ignore', 'pipe', 'inherit'] });
    this.exit = once(this.child, 'exit');
    const [output] = await Promise.race([once(this.child.stdout, 'data'), this.exit]);
    [this.url, this.port] = String(output).match(/http:\S+:(\d+)\//) ?? assert.fail('no server');
    return this;
  }

  async kill() {
    this.child.kill('SIGKILL');
    await this.exit;
  }

  async close() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /** Asks a route, as another program would. With a body it posts. */
  async ask(route, body, token = '') {
    const headers = { authorization: `Bearer ${token}`, connection: 'close' };
    const options = body ? { method: 'POST', body: JSON.stringify(body), headers } : { headers };
    const response = await fetch(`${this.url}api/${route}`, options);
    const answer = await response.json();
    assert.ok(response.ok, `${route}: ${answer.error}`);
    return answer;
  }

  /** A new game's first player, who acts through the routes. */
  async create(variant, how = { seats: ['me', 'me'] }) {
    return new Remote(this, await this.ask('games', { variant, ...how }));
  }

  /** Ada and Bo, after these moves. */
  async friends(variant, moves = '', how = {}) {
    const ada = await this.create(variant, { seats: ['me', 'open'], name: 'Ada', ...how });
    const both = [ada, await ada.invite('Bo')];
    for (const [ply, move] of moves.split(' ').filter(Boolean).entries())
      await both[ply % 2].play(move);
    return both;
  }

  /** A table at which each of these has a king and a pawn, such as `{ Ada: 'G4 A1' }`. */
  async table(armies) {
    const [first, ...others] = Object.keys(armies);
    const players = [await this.create('wheel', { table: true, name: first })];
    for (const name of others) players.push(await players[0].invite(name));
    for (const [seat, army] of Object.values(armies).entries()) {
      const [king, pawn] = army.split(' ');
      await players[seat].act({ action: 'place', king, pawn, join: true });
    }
    return players;
  }
}

/** A player without a browser. */
class Remote {
  constructor(site, { id, token }) {
    Object.assign(this, {
      site,
      id,
      token,
      link: `game/${id}`,
      privateLink: `game/${id}/${token}`,
    });
  }

  view() {
    return this.site.ask(`games/${this.id}`);
  }

  async history() {
    return (await this.view()).history.map(({ text }) => text);
  }

  act(action) {
    return this.site.ask(`games/${this.id}/actions`, action, this.token);
  }

  /** An action for the game as it stands. */
  async actNow(action) {
    return this.act({ ...action, ply: (await this.history()).length });
  }

  async play(moves) {
    for (const move of moves.split(' ')) await this.actNow({ action: 'move', move });
    return this;
  }

  async invite(name) {
    return new Remote(this.site, await this.site.ask(`games/${this.id}/seats`, { name }));
  }
}

/** The browser that `CHROMIUM` names, or else `chromium` on the path. */
export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking'];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args });
}
