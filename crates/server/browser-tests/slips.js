// No slip of a finger, and no fault of the line, costs a game or a seat.

import assert from 'node:assert/strict';
import { doubled, dropped, unanswered } from './person.js';

export const tests = {
  async 'a double click, sent twice over, makes one table'(ada) {
    await ada.disturb('/games', doubled);
    await ada.prepare('wheel', { against: 'Friends online' });
    await ada.pressTwice('Open a table');
    await ada.sees('Pick a space for your king');
    await ada.visit();
    await ada.sees('Waiting for players');
    assert.equal(await ada.count('.tile'), 1);
  },

  async 'a double click and a second tab make one board'(bo, site) {
    const [ada] = await site.table({ Ada: 'A1 A2' });
    await bo.visit(ada.link);
    const first = bo.page;
    await bo.openTab();
    await bo.visit(ada.link);
    await bo.disturb('/seats', doubled);
    await bo.pressTwice('Create my board');
    await bo.sees('Pick a space for your king');
    bo.page = first;
    await bo.sees('Pick a space for your king');
    assert.equal((await ada.view()).seats.length, 2);
  },

  async 'a seat is kept although every reply to taking it is lost'(bo, site) {
    const ada = await site.create('chess', { seats: ['me', 'open'] });
    await bo.visit(ada.link);
    await bo.disturb('/seats', unanswered);
    await bo.press('Play as Black');
    await bo.misses('Take a seat');
    await ada.play('e4');
    await bo.sees('Your turn');
    await bo.reload();
    await bo.sees('Your turn');
  },

  async 'a private link outlasts a failed request, and another’s does not replace it'(
    person,
    site,
  ) {
    const [ada, bo] = await site.friends('chess');
    await person.page.route('**/seats', dropped);
    await person.visit(ada.privateLink);
    await person.sees('The server cannot be reached');
    assert.ok(!person.page.url().includes(ada.token));
    await person.page.unroute('**/seats');
    await person.press('Try again');
    await person.sees('Your turn');
    await person.visit(bo.privateLink);
    await person.move('e2', 'e4');
    await person.sees('Black to move');
    await person.move('e7', 'e5');
    assert.deepEqual(await person.moves(2), ['e4', 'e5']);
  },

  async 'the first release’s seats outlast a cleared store, and one link carries them'(
    ada,
    site,
    arrive,
  ) {
    const [{ id, token, link }] = await site.friends('chess');
    await ada.forget();
    const old = JSON.stringify({ token, seats: [0], variant: 'chess', about: '', time: 1 });
    await ada.page.evaluate(
      ([id, old]) => localStorage.setItem(`oddboard.1.game.${id}`, old),
      [id, old],
    );
    await ada.visit();
    await ada.sees('Your turn');
    await ada.forget();
    await ada.visit(link);
    await ada.sees('Your turn');

    await ada.visit();
    await ada.press('Use another device');
    const other = await arrive();
    await other.visit(await ada.page.getByLabel('Private link to all your seats').inputValue());
    await other.sees('Your turn');
  },

  async 'Undo acts on what is shown, or asks, and Redo mends it'(ada, site) {
    const game = await (await site.create('chess')).play('e4 e5 Nf3 Nc6');
    await ada.visit(game.privateLink);
    await ada.disturb('/actions', doubled);
    await ada.pressTwice('Undo');
    await ada.moves(3);
    await ada.press('Redo');
    await ada.moves(4);

    await game.act({ action: 'resign' });
    await ada.sees('by resignation');
    await ada.press('Undo');
    await ada.press('Play on');
    await ada.sees('White to move');
    assert.equal((await game.history()).length, 4);

    await ada.touch(ada.page.getByRole('button', { name: 'e5' }));
    await ada.sees('An earlier position');
    await ada.type('Bb5');
    await ada.sees('go back to the game to move');
    await ada.press('Undo');
    await ada.sees('Take back Nf3 and Nc6?');
    await ada.press('Take back');
    assert.deepEqual(await ada.moves(2), ['e4', 'e5']);
  },

  async 'Undo asks before it erases a mate'(ada, site) {
    const game = await (await site.create('chess')).play('f3 e5 g4 Qh4');
    await ada.visit(game.privateLink);
    await ada.pressTwice('Undo');
    await ada.sees('The game is over, and would go on.');
    assert.equal((await game.history()).length, 4);
  },

  async 'a move that hangs is on its way, then failed, and can be sent again'(ada, site) {
    const game = await (await site.create('chess')).play('e4 e5');
    await ada.visit(game.privateLink);
    const { arrived } = await ada.holdUp('/actions');
    await ada.move('g1', 'f3');
    await ada.sees('Your move is on its way');
    assert.equal(await ada.count('.unsure'), 1);
    await ada.press('Undo');
    await ada.sees('Your move is still on its way');
    await ada.disturb('/actions', dropped, 2);
    await dropped(await arrived);
    await ada.sees('Your move was not sent');
    await ada.finds('White knight', 'g1');
    await ada.disturb('/actions', unanswered, 1);
    await ada.press('Send it again');
    assert.equal((await ada.moves(3))[2], 'Nf3');
  },

  async 'an answer names its question'(person, site) {
    const [ada, bo] = await site.friends('chess', 'e4 e5');
    await bo.actNow({ action: 'take-back' });
    await person.visit(ada.privateLink);
    const { arrived } = await person.holdUp('/actions');
    await person.press('Allow');
    await bo.act({ action: 'decline' });
    await (await arrived).continue();
    await person.sees('That offer no longer stands');
    await person.sees('Bo’s takeback was withdrawn');
    assert.equal((await ada.view()).offer, null);
  },

  async 'news eats neither a promotion nor a press'(person, site) {
    const [ada, bo] = await site.friends('chess', '', { position: '7k/P6p/8/8/8/8/8/K7 w' });
    await person.visit(ada.privateLink);
    await person.move('a7', 'a8');
    await bo.actNow({ action: 'offer-draw' });
    await person.sees('Bo offers a draw');
    await person.press('Rook');
    await person.finds('White rook', 'a8');

    await person.press('First position');
    await person.button('Back to the game').hover();
    await person.page.mouse.down();
    const news = person.page.evaluate(async (id) => {
      const { follow } = await import('./transport.js');
      await new Promise((done) =>
        follow(
          id,
          (view) => view.offer && done(),
          () => {},
          AbortSignal.timeout(20_000),
        ),
      );
    }, ada.id);
    await bo.actNow({ action: 'offer-draw' });
    await news;
    await person.page.mouse.up();
    await person.sees('Bo to move');
  },

  async 'a move stands although a board is created while it is on its way'(person, site) {
    const [ada] = await site.table({ Ada: 'A1 B1', Bo: 'A1 B1' });
    await person.visit(ada.privateLink);
    const { arrived } = await person.holdUp('/actions');
    await person.move('1B1', '1C1');
    await ada.invite('Cy');
    await (await arrived).continue();
    await person.sees('Bo to move');
  },
};
