// The study board, the review and the editor.

import assert from 'node:assert/strict';
import { unanswered } from './person.js';

export const tests = {
  async 'variations, comments, marks and arrows are made, kept and saved'(ada) {
    await ada.prepare('chess');
    await ada.tab('Study');
    await ada.press('Study board');
    await ada.press('Arrows');
    await ada.drag('g1', 'f3');
    await ada.press('Arrows');
    await ada.disturb('/study', unanswered, 1);
    await ada.type('e4');
    await ada.type('e5');
    await ada.moves(2);
    await ada.press('Previous move');
    await ada.finds('Black pawn', 'e7');
    await ada.move('c7', 'c5');
    await ada.moves(3);
    await ada.page.getByLabel('Comment').fill('Sharp <b>.');
    await ada.press('Interesting move');
    await ada.sees('c5!?');
    await ada.press('Promote');
    await ada.press('Delete');
    await ada.moves(2);
    await ada.press('Undo');
    await ada.moves(3);
    await ada.reload();
    assert.match(
      await ada.saves('Save'),
      /\{\[%cal Gg1f3\]\} 1\. e4 c5 \$5 \{Sharp <b>\.\} \(1\.\.\. e5\) \*/,
    );
    assert.equal(await ada.count('.arrow[style*="21, 120, 27"]'), 1);
  },

  async 'the engine’s lines deepen, and a click plays one'(ada) {
    await ada.open('[Variant "omega"]\n\n*');
    const depthOver = (least) => {
      const [, depth] =
        document.querySelector('.engine-bar')?.textContent.match(/depth (\d+)/) ?? [];
      return Number(depth) > least && Number(depth);
    };
    const first = await (await ada.page.waitForFunction(depthOver, 0)).jsonValue();
    await ada.page.waitForFunction(depthOver, first);
    assert.equal(await ada.count('.lines li'), 3);
    await ada.touch(ada.page.locator('.lines li button').first());
    await ada.moves(1);
  },

  async 'a position is set up, and the tables give its exact value'(ada) {
    await ada.visit('editor/chess');
    await ada.press('Clear');
    await ada.sees(/no king|0 kings|one king/i);
    assert.ok(await ada.button('Study').isDisabled());
    for (const [piece, square] of [
      ['White king', 'b6'],
      ['Black king', 'a8'],
      ['White queen', 'd3'],
    ]) {
      await ada.press(piece);
      await ada.click(square);
    }
    await ada.press('Move pieces');
    await ada.move('d3', 'g1');
    await ada.press('Study');
    await ada.sees('The tables say that White wins in 1');
    await ada.press('Qg8# wins in 1');
    await ada.sees('White wins by checkmate');
  },

  async 'the editor moves an attack board with its pieces'(ada) {
    await ada.visit('editor/trid');
    await ada.move('QL1', 'QL3');
    await ada.page.waitForURL(/Rz2QL3.*QL3wm/);
  },

  async 'a review has a graph and the better move, and gives another try'(person, site) {
    const [ada] = await site.friends('chess', 'Rb1 Re8 Rb8 Rxb8', {
      position: '3r2k1/5ppp/8/8/8/8/5PPP/R5K1 w',
    });
    await ada.act({ action: 'resign' });
    await person.visit(ada.privateLink);
    await person.press('Review');
    await person.sees(/2\. Rb8\?\? \S+ was better/);
    await person.page.waitForSelector('progress', { state: 'detached' });
    assert.equal(await person.count('.graph .blunder'), 1);
    await person.touch(person.page.locator('li:has(.blunder)').getByText('Try again'));
    await person.finds('White rook', 'b1');
    assert.equal(await person.count('.arrow'), 0);
    await person.move('b1', 'b8');
    await person.sees('Rb8 is not it');
    await person.move('h2', 'h3');
    await person.sees('Yes, h3 is a good move');
  },
};
