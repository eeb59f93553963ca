// Opening and saving records.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { inProject } from './site.js';

export const tests = {
  async 'each game of an annotated file loses and gains nothing'(ada) {
    const file = readFileSync(inProject('fixtures/records/annotated.pgn'));
    await ada.open(file);
    await ada.sees('First – Second');
    const games = file.toString().split(/(?=\[Event )/);
    assert.equal(await ada.count('.file-games a'), 4);
    for (const [index, game] of games.entries()) {
      await ada.tab('Games');
      await ada.touch(ada.page.locator('.file-games a').nth(index));
      await ada.page.waitForSelector('.tree');
      await ada.press('Latest position');
      await ada.tab('Record');
      assert.equal(await ada.saves('Save this game'), game);
    }
    assert.equal(await ada.saves('Save'), file.toString());
  },

  async 'a game against the engine is saved with its date and player, and goes on as it was'(
    ada,
    site,
  ) {
    const game = await site.create('casual', { seats: ['me', 'easy'], name: 'Ada' });
    await game.play((await game.view()).legal[0].move);
    await ada.visit(game.privateLink);
    await ada.moves(2);
    const { frame, legal } = await game.view();
    await ada.tab('Share');
    const pgn = await ada.saves('Save as PGN');
    assert.match(pgn, /\[Date "\d{4}\.\d\d\.\d\d"\][^]*\[White "Ada"\]/);
    await ada.open(pgn);
    await ada.sees(`The roll is ${frame.roll}`);
    await ada.type(legal[0].move);
    await ada.moves(4);
  },

  async 'a record keeps its own facts and gets no others, in any encoding'(ada) {
    const name = 'Richard Réti, of Pezinok in the Kingdom of Hungary';
    await ada.open(Buffer.from(`\ufeff[White "${name}"]\r\n\r\n1. e4 e5 2. Nf3 1-0`, 'utf16le'));
    await ada.sees('White wins according to the record');
    const pgn = await ada.saves('Save');
    assert.ok(pgn.includes(name) && !pgn.includes('Termination'), pgn);
  },

  async 'a record that names no game is offered the games that it fits'(ada) {
    await ada.open('1. f4 d5 2. Wa2');
    await ada.sees('so it was read as chess');
    await ada.press('Read it as Omega Chess');
    await ada.moves(3);
  },

  async 'a table is saved as a record, and as its whole log'(person, site) {
    const [ada] = await site.table({ Ada: 'A1 B1', Bo: 'A1 B1' });
    await ada.play('1B1-1C1');
    await person.visit(ada.link);
    await person.tab('Share');
    assert.equal(JSON.parse(await person.saves('Save the whole log')).log.length, 7);
    await person.open(await person.saves('Save as PGN'));
    await person.sees('Bo: joined the turn list');
    await person.moves(1);
  },
};
