// Games on a clock, through a server that is killed.

import assert from 'node:assert/strict';
import { Site } from './site.js';

/** What each clock shows in seconds, White's first, and when by this machine's clock. */
function read(person) {
  return person.page.evaluate(() => {
    const faces = [0, 1].map(
      (seat) => document.querySelector(`.clock[data-seat="${seat}"]`).textContent,
    );
    return {
      at: Date.now(),
      left: faces.map((face) => face.split(':').reduce((sum, it) => sum * 60 + Number(it), 0)),
    };
  });
}

export const tests = {
  async 'a game by the day'(ada) {
    await ada.start('chess', { clock: '3 days' });
    await ada.sees('first move is off the clock');
    await ada.move('e2', 'e4');
    await ada.sees('2 d 23 h');
  },

  async 'both clocks are right after a kill, and a flag falls with nobody there'(
    ada,
    _,
    arrive,
    context,
  ) {
    const site = await new Site().start();
    context.after(() => site.close());
    const bo = await arrive();
    ada.site = bo.site = site;
    await ada.start('omega', { against: 'Friends online', clock: '5+3' });
    await bo.visit(ada.page.url());
    await bo.press('Play as Black');
    for (const [person, from, to] of [
      [ada, 'f1', 'f4'],
      [bo, 'e8', 'e7'],
      [ada, 'a1', 'a2'],
    ]) {
      await person.sees('Your turn');
      await person.move(from, to);
    }
    await bo.moves(3);
    const game = `games/${ada.page.url().split('/').pop()}`;
    const before = (await site.ask(game)).clocks;
    const [unwatched] = await site.friends('chess', 'e4 e5', { clock: '1500ms' });

    await site.kill();
    await ada.sees('Reconnecting');
    await bo.page.waitForFunction(() => document.querySelector('.running').textContent < '5:00');
    await site.start();
    await Promise.all([ada.misses('Reconnecting'), bo.reload()]);
    assert.deepEqual((await site.ask(game)).clocks, before);
    for (const person of [ada, bo]) {
      const { at, left } = await read(person);
      assert.equal(left[0], Math.floor(before.left_ms[0] / 1000));
      const error = (before.left_ms[1] - (at - before.since)) / 1000 - left[1];
      assert.ok(error > -0.6 && error < 1.3, `Black's clock is ${error} s out`);
    }
    await bo.move('a8', 'a7');
    await ada.moves(4);

    await ada.visit(unwatched.link);
    await ada.sees('Black wins on time');
    const [summary] = await site.ask('summaries', [unwatched.id]);
    assert.ok(
      summary.updated < before.since + 3000,
      'the flag fell at its time, and not when somebody came',
    );
  },
};
