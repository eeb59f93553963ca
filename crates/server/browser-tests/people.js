// Several browsers in one game.

import assert from 'node:assert/strict';
import { PHONE } from './support.js';

async function follow(link, person, name, button) {
  await person.page.goto(link);
  await person.page.getByLabel('Your name').fill(name);
  await person.press(button);
}

async function placeAndJoin(person, king, pawn) {
  await person.sees('Click a space for your king');
  await person.move(king, pawn, 'second');
  await person.press('Join the turn list');
  await person.page.waitForSelector('text=Join the turn list', { state: 'detached' });
}

export const tests = {
  async 'two friends play on through a killed server, and a name stays text'(ada, arrive) {
    const [bo, name] = [await arrive(), '<img src=x onerror=alert(1)>'];
    await ada.start('omega', { against: 'Friends online', name: 'Ada' });
    const link = await ada.page.getByLabel('Send this link to a friend').inputValue();
    await follow(link, bo, name, 'Play as Black');
    await ada.sees(name);
    assert.equal(await ada.page.locator('main img').count(), 0);
    await ada.move('f1', 'f4');
    await bo.moves(1);

    await ada.site.kill();
    await ada.sees('Reconnecting');
    await ada.site.start();
    await bo.move('e8', 'e7');
    assert.deepEqual(await ada.moves(2), ['f4', 'e7']);

    await bo.press('Undo');
    await ada.press('Allow');
    assert.deepEqual(await bo.moves(1), ['f4']);
  },

  async 'a Wheel among three browsers, to the last king'(ada, arrive) {
    const [bo, cy] = [await arrive(), await arrive(PHONE)];
    await ada.start('wheel', { against: 'Friends online', name: 'Ada', side: 'Open a table' });
    await placeAndJoin(ada, '1G4', '1A1');
    await follow(ada.page.url(), bo, 'Bo', 'Create my board');
    await placeAndJoin(bo, '2G5', '2A1');
    await ada.sees('Bo');
    await ada.moves(6);
    await ada.move('1G4', 'H4');

    await follow(ada.page.url(), cy, 'Cy', 'Create my board');
    await placeAndJoin(cy, '3G3', '3A1');
    await bo.moves(10);
    await bo.sees('left for this turn');
    await bo.move('2G5', 'H4', 'second');
    await ada.sees('Your turn');
    await ada.move('1A1', '1B1');
    await cy.sees('Your turn');
    await cy.move('3G3', 'H4', 'second');
    for (const person of [ada, bo, cy]) await person.sees('Cy wins with the last king');
  },

  async 'a private link takes a seat along, and a late player is removed'(ada) {
    await ada.page.goto(`${ada.site.url}#/game/table/ada`);
    await ada.press('Remove Bo');
    await ada.sees('Your turn');
    assert.equal(ada.page.url(), `${ada.site.url}#/game/table`);
    await ada.press('Add an engine');
    await ada.finds('Player 4 king', '4A4');
  },
};
