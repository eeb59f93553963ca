// Playing each game against the engine.

import assert from 'node:assert/strict';
import { PHONE } from './support.js';

export const tests = {
  async 'Omega: a game in two clicks, with targets and the last move marked'(ada) {
    await ada.page.goto(ada.site.url);
    await ada.page.click('[data-variant="omega"]');
    await ada.press('White');
    await ada.click('f1');
    assert.deepEqual(await ada.all('.surface .target', 'data-target'), ['f2', 'f3', 'f4']);
    await ada.click('f4');
    assert.equal((await ada.moves(2))[0], 'f4');
    assert.equal(await ada.page.locator('.surface .last-move').count(), 2);
    await ada.move('w1', 'a2');
    await ada.moves(4);
    await ada.finds('White wizard', 'a2');
  },

  async 'TenCubed: dragging, as Black'(ada) {
    await ada.start('tencubed', { side: 'Black' });
    await ada.moves(1);
    assert.ok((await ada.locate('a10'))[1] > (await ada.locate('a1'))[1]);
    await ada.drag('e8', 'e6');
    assert.equal((await ada.moves(3))[1], 'e6');
  },

  async 'Tri-D: moves in perspective and from above, and a turn of the stack'(ada) {
    await ada.start('trid');
    await ada.move('c2W', 'c3W');
    await ada.moves(2);
    await ada.move('b2W', 'b4N', 'second');
    const [first, , second] = await ada.moves(4);
    assert.deepEqual([first, second], ['c3W', 'b4N']);
    const [before] = await ada.locate('a1W');
    await ada.drag('b5B', 'd5B');
    assert.notEqual((await ada.locate('a1W'))[0], before);
  },

  async 'Tri-D: an attack board is moved and inverted by clicking it'(ada) {
    const position = 'Kd0KL1,Pb2W,kd9KL6,pc7B QL1w,KL1w,QL6b,KL6b w - - 0 1';
    await ada.start('trid', { position });
    await ada.move('QL1', 'QL3');
    await ada.moves(2);
    await ada.click('QL3');
    await ada.sees('Invert');
    await ada.click('QL3');
    const [moved, , inverted] = await ada.moves(4);
    assert.deepEqual([moved, inverted], ['QL3', 'QL3X']);
  },

  async 'Wheel: two engines answer, and one’s own board is nearest'(ada) {
    await ada.start('wheel', { side: 'Move first' });
    await ada.move('1B4', '1C4');
    await ada.moves(3);
    await ada.move('1A4', '1B5', 'second');
    await ada.moves(6);
    await ada.finds('Player 1 king', '1B5');
    assert.ok((await ada.locate('1A4'))[1] > (await ada.locate('2A4'))[1]);
  },

  async 'Casual Chess: the die, and the pieces that it lets move'(ada) {
    await ada.start('casual');
    const roll = (await ada.page.getAttribute('.die', 'aria-label')).replace('Rolled: ', '');
    const pawns = { pawn: 'a', knight: 'd', bishop: 'b', rook: 'a', queen: 'd', king: 'e' };
    const counts = { pawn: 8, knight: 4, bishop: 4, rook: 4, queen: 3, king: 3 };
    assert.equal(await ada.page.locator('.surface :is(.rolled, .sent)').count(), counts[roll]);
    if (roll !== 'pawn') await ada.sees(`is in the way of ${roll}`);
    await ada.move(`${pawns[roll]}2`, `${pawns[roll]}3`);
    assert.match((await ada.moves(2))[0], new RegExp(`${pawns[roll]}3$`));
  },

  async 'a mate'(ada) {
    await ada.start('chess', { position: '6k1/5ppp/8/8/8/8/8/R3K3 w' });
    await ada.move('a1', 'a8');
    await ada.sees('White wins by checkmate');
    assert.equal(await ada.page.locator('.surface .check').count(), 1);
  },

  async 'a promotion, by touch on a dark phone'(_, arrive) {
    const bo = await arrive({ ...PHONE, colorScheme: 'dark' });
    await bo.start('tencubed', { position: 'k9/4P5/10/10/10/10/10/10/10/K9 w - - 0 1' });
    await bo.move('e9', 'e10');
    await bo.press('Archbishop');
    await bo.moves(2);
    await bo.finds('White archbishop', 'e10');
    assert.equal(await bo.page.evaluate(() => document.documentElement.scrollWidth), 390);
    assert.equal(await bo.page.getAttribute('html', 'class'), 'night');
  },
};
