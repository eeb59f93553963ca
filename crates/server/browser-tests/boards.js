// Tri-D's boards, and those of rules files.

import assert from 'node:assert/strict';
import { reachAll } from './reach.js';

const HANGING = 'Ka1W,Nd5KL2,Re5KL2,ka8B,pe3KL3,pd4W,Qb4N,nd4N KL2w,KL3bx,QL1w,KL6b w';

async function visit(person, site, variant, position) {
  const game = await site.create(variant, { seats: ['me', 'me'], position });
  await person.visit(game.privateLink);
  return game;
}

export const tests = {
  async 'Tri-D: a hanging board hides nothing'(ada, site) {
    const { faults, moves } = await reachAll(
      ada,
      [await (await visit(ada, site, 'trid', HANGING)).view()],
      ada.touches ? 24 : 8,
    );
    assert.deepEqual([faults, moves], [[], 52]);
  },

  async 'Tri-D: moving a board is taught, explained and marked, and a second click lets go'(
    ada,
    site,
  ) {
    const game = await visit(ada, site, 'trid', HANGING);
    await ada.sees('To move a small board, pick its name.');
    await ada.click('KL2');
    await ada.sees('The board on KL2 moves only when empty');
    await ada.click('QL1');
    await ada.sees('Invert QL1');
    await ada.click('QL1');
    await ada.misses('Invert QL1');
    assert.deepEqual(await game.history(), []);
    await ada.move('QL1', 'QL3');
    await ada.sees('Black to move');
    assert.equal(await ada.count('.first .left-pin'), 4);
    await ada.click('KL6');
    await ada.press('Invert KL6');
    assert.deepEqual(await ada.moves(2), ['QL3', 'KL6X']);
  },

  async 'Tri-D: the view is remembered'(ada, site) {
    await visit(ada, site, 'trid');
    await ada.press('From above');
    await ada.reload();
    await ada.page.waitForSelector('.first .above');
    await ada.move('b2W', 'b4N');
    assert.deepEqual(await ada.moves(1), ['b4N']);
  },

  async 'overlapping cells are outlined and named, and take every click'(ada, site) {
    const game = await visit(ada, site, 'shapes.zrf:Honeycomb');
    assert.equal(await ada.count('.surface .cells .coordinate'), 25);
    const outline = (square) =>
      ada.page.locator(`.surface [data-piece="${square}"] polygon`).getAttribute('points');
    assert.notEqual(await outline('a1'), await outline('c1'));
    assert.deepEqual(await reachAll(ada, [await game.view()], 24), { faults: [], moves: 8 });
  },

  async 'a drop takes one click, on named floors, and X is a cross'(ada, site) {
    await visit(ada, site, 'shapes.zrf:Two Floors');
    const names = await ada.page.locator('.surface .coordinate').allTextContents();
    assert.deepEqual(names.slice(0, 6), ['Ia', 'Ib', 'Ic', 'IIa', 'IIb', 'IIc']);
    await ada.click('IIb2');
    await ada.moves(1);
    assert.equal(await ada.count('.surface [data-piece="IIb2"] .sign'), 1);
  },

  async 'a king among many men stands out'(ada, site) {
    await visit(ada, site, 'shapes.zrf:Siege');
    assert.deepEqual(
      [await ada.count('.surface .halo'), await ada.count('.surface [data-piece="c3"] .halo')],
      [1, 1],
    );
  },

  async 'each hop of a jump takes one click, and the jump has one number'(ada, site) {
    await visit(ada, site, 'sampler.zrf:Jumpers', 'White:Stone:a1 Black:Stone:b2,d4,a5 turn=White');
    await ada.move('a1', 'c3');
    await ada.moves(1);
    await ada.click('e5');
    await ada.moves(2);
    assert.equal(await ada.count('.moves .number'), 1);
  },

  async 'two players and chance have the usual layout'(ada, site) {
    await visit(ada, site, 'sampler.zrf:Hail');
    await ada.move('a1', 'a2');
    await ada.moves(2);
    assert.deepEqual(
      [
        await ada.count('.far .player'),
        await ada.count('.near .player'),
        await ada.count('.paired'),
      ],
      [1, 1, 1],
    );
  },
};

/** The squares whose pieces have a board drawn over their tops. */
function coveredPieces() {
  const stack = document.querySelector('.surface.first');
  const boards = [...stack.querySelectorAll('.rim, .edge')];
  const isCovered = (piece) => {
    const { left, top, width } = piece.getBoundingClientRect();
    const crown = new DOMPoint(left + width / 2, top);
    const point = crown.matrixTransform(stack.getScreenCTM().inverse());
    const isLater = (it) => piece.compareDocumentPosition(it) & Node.DOCUMENT_POSITION_FOLLOWING;
    return boards.some((it) => isLater(it) && it.isPointInFill(point));
  };
  return [...stack.querySelectorAll('.piece')].filter(isCovered).map((it) => it.dataset.piece);
}

export const desktopTests = {
  async 'Tri-D: in perspective no board covers a piece, from either side'(ada, site) {
    for (const position of [
      'Kb1W,Nd5KL2,Re5KL2,Nz5QL2,Ra5QL2,kb8B,pe2KL3,pz2QL3 KL2w,KL3bx,QL2w,QL3bx w',
      'Kb1W,Nd7KL4,Ne7KL4,Nz7QL4,Na7QL4,kc8B,pe4KL5,pz4QL5 KL4w,KL5bx,QL4w,QL5bx b',
    ]) {
      await visit(ada, site, 'trid', position);
      assert.deepEqual(await ada.page.evaluate(coveredPieces), []);
      await ada.press('Flip');
      assert.deepEqual(await ada.page.evaluate(coveredPieces), []);
    }
  },

  async 'Tri-D: the stack is turned by dragging, and the view from above plays too'(ada, site) {
    await visit(ada, site, 'trid');
    const [before] = await ada.locate('a1W');
    await ada.drag('b5B', 'd5B');
    assert.notEqual((await ada.locate('a1W'))[0], before);
    await ada.move('b2W', 'b4N', 'second');
    await ada.moves(1);
  },
};

export const phoneTests = {
  async 'Tri-D: a tap in the small perspective only enlarges, and a phone may lie on its side'(
    ada,
    site,
    _,
    context,
  ) {
    const game = await visit(ada, site, 'trid', HANGING);
    await ada.press('3D');
    await ada.click('b4N');
    await ada.page.waitForSelector('.stage[data-view="levels"]');
    assert.equal(await ada.count('.surface .target'), 0);
    await ada.press('Levels');
    context.after(() => ada.page.setViewportSize({ width: 390, height: 844 }));
    await ada.page.setViewportSize({ width: 844, height: 390 });
    assert.deepEqual(await reachAll(ada, [await game.view()], 24), { faults: [], moves: 52 });
  },
};
