// Games between people: invitations, offers and rematches.

import assert from 'node:assert/strict';

export const tests = {
  async 'a friend comes by the link, and a name stays text'(ada, _, arrive) {
    const name = '<img src=x onerror=alert(1)>';
    await ada.start('omega', { against: 'Friends online', name });
    await ada.sees('Only this computer can open that address');
    const bo = await arrive();
    await bo.visit(await ada.page.getByLabel('Send this link to a friend').inputValue());
    await bo.page.getByLabel('Your name').fill(name);
    await bo.press('Play as Black');
    await ada.sees(`${name} (2)`);
    assert.equal(await ada.count('main img'), 0);
    await ada.move('f1', 'f4');
    await bo.sees('Your turn');
    assert.match(await bo.page.title(), /^Your turn/);
    assert.doesNotMatch(await ada.page.title(), /Your turn/);
  },

  async 'an invitation is withdrawn'(person, site) {
    const ada = await site.create('chess', { seats: ['me', 'open'] });
    await person.visit(ada.privateLink);
    await person.press('Withdraw the invitation');
    await person.press('Withdraw');
    await person.sees('The invitation is withdrawn');
    await assert.rejects(ada.invite('Bo'), /withdrawn/);
  },

  async 'a takeback says what will happen, and what did'(person, site) {
    const [ada, bo] = await site.friends('chess', 'e4 e5');
    await person.visit(ada.privateLink);
    await person.press('Undo');
    await person.sees('Ask to take back e4 and e5?');
    await person.press('Ask');
    await person.sees('You ask to take back e4 and e5');
    await bo.act({ action: 'decline' });
    await person.sees('Your takeback was declined');

    await person.press('First position');
    await bo.actNow({ action: 'take-back' });
    await person.sees('Bo asks to take back e5');
    assert.ok(await person.button('Undo').isDisabled());
    await person.press('Allow');
    await person.sees('Bo’s takeback was allowed');
    assert.deepEqual(await person.moves(1), ['e4']);
  },

  async 'a draw is agreed, and both come to the rematch'(person, site) {
    const [ada, bo] = await site.friends('chess', 'e4 e5');
    await person.visit(bo.privateLink);
    await person.press('Draw');
    await person.press('Offer');
    await person.sees('You offer a draw');
    await ada.act({ action: 'accept', offer: (await ada.view()).offer.id });
    await person.sees('Draw by agreement');
    const next = await site.ask(`games/${ada.id}/rematch`, {}, ada.token);
    await person.sees('Ada wants a rematch');
    await person.pressTwice('Rematch');
    await person.sees('Your turn');
    assert.ok(person.page.url().endsWith(next.id));
  },

  async 'one’s turn sounds, unless the sound is off'(person, site) {
    const [ada, bo] = await site.friends('chess');
    await person.visit(bo.privateLink);
    await person.page.evaluate(() => {
      globalThis.pitches = [];
      OscillatorNode.prototype.stop = function () {
        globalThis.pitches.push(this.frequency.value);
      };
    });
    await person.press('Flip');
    await ada.play('e4');
    await person.sees('Your turn');
    await person.press('Sound');
    await bo.play('e5');
    await ada.play('d4');
    await person.moves(3);
    assert.deepEqual(await person.page.evaluate(() => globalThis.pitches), [587, 784]);
  },
};
