// The static site, from a plain file server that compresses nothing, in Chromium.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { after, test } from 'node:test';
import { DEVICES, Person } from '../../server/browser-tests/person.js';
import { inProject, launch } from '../../server/browser-tests/site.js';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/** The contents of each file that has been sent, by its path. */
const sent = new Map();
const server = createServer(async (request, response) => {
  const path = new URL(request.url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
  const contents = await readFile(inProject(`target/web${path}`)).catch(() => null);
  if (contents) sent.set(path, contents);
  const type = TYPES[extname(path)] ?? 'application/octet-stream';
  response.writeHead(contents ? 200 : 404, { 'content-type': type }).end(contents);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
server.unref();
const origin = `http://127.0.0.1:${server.address().port}/`;
const browser = await launch();
after(() => browser.close());

/** A test for a person whose browser is new. */
function visitor(name, run) {
  test(name, async (context) => {
    const person = await Person.arrive(browser, DEVICES.desktop);
    context.after(() => person.context.close());
    person.site = { url: `${origin}site/` };
    await run(person, context);
    assert.deepEqual(person.faults, []);
  });
}

/** Types the first move that the game's own view allows. */
async function playAnyMove(person) {
  const move = await person.page.evaluate(async () => {
    const { get } = await import('./api.js');
    const view = await get(`games/${location.hash.split('/')[2]}`);
    return view.legal[0].move;
  });
  await person.type(move);
}

visitor('the first board comes after less than 3 MB, with no network', async (ada, context) => {
  await ada.start('omega');
  await ada.finds('White wizard', 'w1');
  const bytes = [...sent.values()].reduce((sum, contents) => sum + contents.length, 0);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 3_000_000, `${bytes} bytes`);
  const networks = () => [...sent.keys()].filter((path) => path.endsWith('.nnue'));
  assert.deepEqual(networks(), []);
  await ada.move('f1', 'f4');
  await ada.moves(2);
  assert.deepEqual(networks(), ['/site/networks/omega.nnue']);
});

visitor('each game is played against the engine, and kept over a reload', async (ada) => {
  for (const variant of ['omega', 'tencubed', 'trid', 'wheel', 'casual']) {
    const round = variant === 'wheel' ? 3 : 2;
    await ada.start(variant, { side: variant === 'wheel' ? 'Move first' : 'White' });
    await playAnyMove(ada);
    const moves = await ada.moves(round);
    await ada.reload();
    assert.deepEqual(await ada.moves(round), moves);
    await playAnyMove(ada);
    await ada.moves(2 * round);
  }
});

visitor('the page’s own thread is mostly idle while the engine thinks', async (ada, context) => {
  await ada.prepare('tencubed');
  await ada.page.getByLabel('Max', { exact: true }).check();
  await ada.press('White');
  await ada.type('e5');
  await ada.moves(2);

  const session = await ada.context.newCDPSession(ada.page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  const before = await busyMs();
  const began = performance.now();
  await playAnyMove(ada);
  await ada.press('Flip');
  await ada.moves(4);
  const busy = Math.round((await busyMs()) - before);
  const elapsed = Math.round(performance.now() - began);
  context.diagnostic(`busy for ${busy} ms of ${elapsed}`);
  assert.ok(busy < elapsed / 2, `busy for ${busy} ms of ${elapsed}`);
});

visitor('a game is studied with the engine’s lines', async (ada) => {
  await ada.open('[Variant "omega"]\n\n1. f4 f5 2. Bc4 Bc5 3. Qj5 Ng7 *');
  await ada.moves(6);
  await ada.touch(ada.page.locator('.tree button.move').last());
  await ada.touch(ada.page.locator('.lines li button', { hasText: 'Qxg8#' }).first());
  await ada.sees('White wins by checkmate');
  await ada.reload();
  await ada.moves(7);
});

visitor('a finished game is reviewed', async (ada) => {
  await ada.start('chess', { against: 'On this device', side: 'Start' });
  for (const [ply, move] of ['f3', 'e5', 'g4', 'Qh4'].entries()) {
    await ada.type(move);
    await ada.moves(ply + 1);
  }
  await ada.press('Review');
  await ada.sees(/2\. g4\?\? \S+ was better/);
});

visitor('a network that cannot be fetched holds up only the engine, until it can', async (ada) => {
  await ada.page.route('**/*.nnue', (route) => route.abort());
  await ada.start('omega');
  await Promise.all([ada.page.waitForEvent('requestfailed'), playAnyMove(ada)]);
  await ada.moves(1);
  await ada.page.unroute('**/*.nnue');
  await ada.moves(2);
});

visitor('a worker that fails is replaced, and loses nothing', async (ada) => {
  await ada.start('omega');
  await playAnyMove(ada);
  await ada.moves(2);
  const [worker] = ada.page.workers();
  await worker.evaluate(() => {
    onmessage = () => postMessage({ error: 'out of memory' });
  });
  await Promise.all([worker.waitForEvent('close'), ada.press('Hint')]);
  await playAnyMove(ada);
  await ada.moves(4);
});

visitor('two tabs play one game', async (ada) => {
  await ada.start('wheel', { side: 'Move first' });
  const other = Object.assign(new Person(), ada);
  await other.openTab();
  await other.visit(ada.page.url());
  await playAnyMove(ada);
  assert.deepEqual(await other.moves(3), await ada.moves(3));
  await playAnyMove(other);
  assert.deepEqual(await other.moves(6), await ada.moves(6));
});

visitor('a store of version 1 opens', async (ada) => {
  const rows = JSON.parse(await readFile(inProject('fixtures/saves/site-v1.json'), 'utf8'));
  await ada.forget();
  await ada.page.evaluate(async (rows) => {
    const request = indexedDB.open('oddboard', 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('rows', { keyPath: ['game', 'number'] });
      for (const row of rows) store.add(row);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, rows);
  await ada.visit(`game/${rows[0].game}`);
  assert.deepEqual(await ada.moves(2), ['f4', 'f5']);
});

visitor('the npm package runs in a page', async (ada) => {
  await ada.visit();
  ada.site = { url: origin };
  const plies = await ada.page.evaluate(async () => {
    const { Board, Engine } = await import('/npm/browser.js');
    const board = new Board('omega');
    board.push(await new Engine().play(board, { nodes: 300 }));
    return board.moveStack().length;
  });
  assert.equal(plies, 1);
});
