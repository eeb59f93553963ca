// The Chess Wheel, and its tables.

import assert from 'node:assert/strict';
import { Site } from './site.js';

/** A wheel on one device, with these armies and then the usual ones. */
function wheelOf(site, count, armies, how = {}) {
  const all = Array.from(
    { length: count },
    (_, seat) => armies[seat] ?? `K${seat + 1}A4,P${seat + 1}B4`,
  );
  return site.create('wheel', { seats: Array(count).fill('me'), position: all.join('/'), ...how });
}

export const tests = {
  async 'placing joins the turn list, and the losses are told by name'(person, site) {
    const [ada, bo] = await site.table({ Ada: 'G4 A1', Bo: 'A1 A2' });
    await person.visit(ada.link);
    await person.page.getByLabel('Your name').fill('Cy');
    await person.press('Create my board');
    await person.sees('they can be taken');
    await person.move('H4', 'H5');
    await person.sees('You joined the turn list');
    await ada.play('1G4-H4');
    await person.sees("Ada played 1G4-H4, taking Cy's king");
    await person.sees('Your king has been taken');
    await person.press('Leave the table');
    await person.press('Leave');
    await person.sees('You are watching');

    await person.press('First position');
    await person.page.waitForSelector('.stage.lone');
    await person.locate('1A1');
    await bo.play('2A1-2B1');
  },

  async 'an engine waits for a person, and says so'(person, site) {
    const ada = await site.create('wheel', { table: true });
    await ada.act({ action: 'add-engine', level: 'easy' });
    await person.visit(ada.link);
    await person.sees('Waiting for a person to join');
  },

  async 'past the 24 hours the late player may still move, until she is removed'(
    person,
    _,
    arrive,
    context,
  ) {
    const site = await new Site().start();
    context.after(() => site.close());
    const bo = await arrive();
    person.site = bo.site = site;
    await bo.visit('game/table/bo');
    await bo.sees('You may still move');
    assert.equal(await bo.button('Remove Bo').count(), 0);
    await person.visit('game/table/ada');
    await person.press('Remove Bo');
    await bo.sees('Ada removed Bo from the turn list');
    await bo.press('Join the turn list');
    await person.press('Add an engine');
    await person.press('Easy');
    await person.finds('Player 4 king', '4A4');
  },

  async 'of eight, each move can be seen close up, and so can a king beside the hub'(person, site) {
    const ada = await wheelOf(site, 8, ['KH4,P1B4', 'K2G6,P2B4'], {
      seats: ['me', ...Array(7).fill('open')],
    });
    const others = [];
    for (const name of 'BCDEFGH') others.push(await ada.invite(name));
    await ada.play('1B4-1C4');
    await person.visit(ada.privateLink);
    await others[0].play('2G6-2G5');
    await others[1].play('3B4-3C4');
    await person.locate('3C4');
    for (const [index, other] of others.slice(2).entries())
      await other.play(`${index + 4}B4-${index + 4}C4`);
    await person.sees('Your turn');
    await person.locate('1C4');
    assert.equal(await person.count('.second [data-piece="2G5"]'), 1);
    assert.equal(await person.count('.first .arrow'), 7);
    await person.press('E: P5C4');
    await person.locate('5C4');
  },

  async 'the hub is drawn once, and a tap on a small square only enlarges'(person, site) {
    const game = await wheelOf(site, 20, ['KH4,P1B4']);
    await person.visit(game.privateLink);
    assert.equal(await person.count('.first [data-piece="H4"]'), 1);
    await person.click('H4');
    await person.click('11G4', 'first');
    await person.locate('11A1');
    assert.deepEqual(await game.history(), []);
    await person.click('11G4');
    await person.moves(1);
  },
};
