// Playing each game against the engine.

import assert from 'node:assert/strict';

export const tests = {
  async 'Omega: a game in two clicks, with targets and the last move marked'(ada) {
    await ada.visit();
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

  async 'Tri-D: two moves'(ada) {
    await ada.start('trid');
    await ada.move('c2W', 'c3W');
    await ada.moves(2);
    await ada.move('b2W', 'b4N');
    const [first, , second] = await ada.moves(4);
    assert.deepEqual([first, second], ['c3W', 'b4N']);
  },

  async 'Wheel: two engines answer, and one’s own board is nearest'(ada) {
    await ada.start('wheel', { side: 'Move first' });
    await ada.move('1A4', '1B5');
    await ada.moves(3);
    await ada.finds('Player 1 king', '1B5');
    assert.ok((await ada.locate('1A4', 'first'))[1] > (await ada.locate('2A4', 'first'))[1]);
  },

  async 'a mate'(ada) {
    await ada.start('chess', { position: '6k1/5ppp/8/8/8/8/8/R3K3 w' });
    await ada.move('a1', 'a8');
    await ada.sees('White wins by checkmate');
    assert.equal(await ada.page.locator('.surface .check').count(), 1);
  },

  async 'a promotion'(ada) {
    await ada.start('tencubed', { position: 'k9/4P5/10/10/10/10/10/10/10/K9 w - - 0 1' });
    await ada.move('e9', 'e10');
    await ada.press('Archbishop');
    await ada.finds('White archbishop', 'e10');
  },

  async 'a hint, a flip, the rules, a resignation and a rematch'(ada) {
    await ada.start('chess', { position: '6k1/5ppp/8/8/8/8/8/R3K3 w' });
    await ada.press('Hint');
    await ada.sees('Hint: Ra8#');
    await ada.press('Flip');
    assert.ok((await ada.locate('a8'))[1] > (await ada.locate('a1'))[1]);
    await ada.tab('Rules');
    await ada.page.waitForSelector('.rules .diagram .target');
    await ada.press('Resign');
    await ada.press('Resign');
    await ada.sees('Black wins by resignation');
    await ada.press('Rematch');
    await ada.sees('oddboard medium played Ra8#');
  },
};
