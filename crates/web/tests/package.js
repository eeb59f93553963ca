// The package as a user gets it: packed, and installed outside the checkout.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';

/** Deeper counts are left to `cargo xtask perft --deep`, unless this is raised. */
const MOST_LEAVES = Number(process.env.MOST_LEAVES ?? 5_000_000);

const inProject = (path) => join(import.meta.dirname, '../../..', path);
const read = (path) => readFileSync(inProject(path), 'utf8');

const folder = mkdtempSync(join(tmpdir(), 'oddboard-'));
after(() => rmSync(folder, { recursive: true }));
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });

writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
const archive = run('npm', 'pack', '--silent', inProject('target/web/npm')).trim();
run('npm', 'install', '--offline', '--no-audit', '--no-fund', `./${archive}`);
writeFileSync(join(folder, 'entry.js'), "export * from 'oddboard';");
const { Board, Engine, Game, readGames, variants } = await import(
  pathToFileURL(join(folder, 'entry.js'))
);

const fromFile = (path) => new Board(path, undefined, { rules: read(`fixtures/${path}`) });
const everyGame = () => [
  ...variants().map((name) => new Board(name, undefined, { seed: 1 })),
  fromFile('declared/dragons.ini'),
  fromFile('zrf/hopper.zrf'),
];

function count(board, depth) {
  if (depth === 1) return board.legalMoves().length;
  let leaves = 0;
  for (const move of board.legalMoves()) {
    board.push(move);
    leaves += count(board, depth - 1);
    assert.equal(board.pop(), move);
  }
  return leaves;
}

for (const variant of variants()) {
  test(`perft counts of ${variant}`, (context) => {
    let checked = 0;
    for (const line of read(`fixtures/perft/${variant}.epd`).match(/^[^#\n].*/gm)) {
      const board = new Board(variant, line.split(';')[0]);
      for (const [, depth, leaves] of line.matchAll(/;D(\d+) (\d+)/g)) {
        if (leaves > MOST_LEAVES) continue;
        assert.equal(board.perft(Number(depth)), Number(leaves), line);
        if (depth <= 2) assert.equal(count(board, Number(depth)), Number(leaves), line);
        checked += 1;
      }
    }
    assert.ok(checked > 0);
    context.diagnostic(`${checked} counts`);
  });
}

test('one engine plays every game, and its record is read back', async () => {
  const engine = new Engine();
  for (const board of everyGame()) {
    for (let ply = 0; ply < 3; ply++) {
      const move = await engine.play(board, { nodes: 300 });
      assert.ok(board.allowedMoves().includes(move));
      assert.equal(board.push(board.parseMove(move).short), move);
    }
    const game = new Game(board);
    game.setTag('Event', 'A "test"');
    for (const [back] of [readGames(game.pgn(), board), readGames(game.json(), board)]) {
      assert.deepEqual(back.board().moveStack(), board.moveStack());
      assert.equal(back.tags().Event, 'A "test"');
    }
    assert.match(board.svg(), /<svg/);
  }
});

test('a search on the clock ends, and leaves the board free meanwhile', async () => {
  const board = new Board('chess', 'k7/8/1K6/8/8/8/8/7R w');
  const analysis = new Engine().analyse(board, { timeMs: 500 });
  board.push('Rh8');
  assert.deepEqual((await analysis).score, { mate: 1 });
  assert.deepEqual(board.outcome(), { winner: 'white', reason: 'checkmate' });
  assert.ok(board.isCheck());
  await assert.rejects(new Engine().play(board), /no legal move/);
});

test('repetition, pieces and rolls', () => {
  const board = new Board('omega');
  board.pushLine('Nd2 Nd7 Nc0 Nc9 Nd2 Nd7 Nc0 Nc9');
  assert.deepEqual(board.outcome(), { winner: null, reason: 'repetition' });
  assert.deepEqual(board.pieces().f1, { owner: 'white', letter: 'P', name: 'pawn', count: 1 });
  assert.equal(new Board('wheel').turn(), 1);
  const casual = new Board('casual');
  casual.setRoll('N');
  assert.deepEqual([casual.roll(), casual.allowedMoves().length], ['knight', 8]);
});

test('bad input throws, and spoils nothing', async () => {
  const board = new Board();
  for (const [act, words] of [
    [() => new Board('omaga'), /the games are omega/],
    [() => new Board('chess', '8/8/8/8/8/8/8/8'), /king/],
    [() => new Board('a.zrf', undefined, { rules: '(game' }), /a\.zrf/],
    [() => new Board('wheel', undefined, { seats: 4 }), /unknown field `seats`/],
    [() => board.push('e5'), /`e5` is not a legal move/],
    [() => board.pushLine('e4 e4'), /move 2/],
    [() => board.push(5), /expected a string/],
    [() => board.perft(-1), /from 0 to 64/],
    [() => board.svg('green'), /no such player/],
    [() => new Engine({ level: 'strong' }), /the levels are/],
    [() => readGames('1. e4 e4'), /game 1, line 1/],
  ]) {
    assert.throws(act, words);
  }
  await assert.rejects(new Engine().play(board, { depth: -1 }), /-1/);
  assert.equal(board.pop(), undefined);
  assert.equal(board.push('e4'), 'e2e4');
});

for (const page of ['docs/javascript.md', 'crates/web/npm/README.md', 'crates/web/src/lib.rs']) {
  test(`the examples of ${page} print what their comments say`, () => {
    const examples = [
      ...read(page)
        .replace(/^\/\/! ?/gm, '')
        .matchAll(/^```js\n(.*?)^```/gms),
    ];
    assert.ok(examples.length > 0);
    for (const [, source] of examples) {
      const printed = run(process.execPath, '--input-type=module', '--eval', source);
      const expected = source.match(/(?<=; \/\/ ).*/g);
      if (expected) assert.deepEqual(printed.trim().split('\n'), expected);
    }
  });
}
