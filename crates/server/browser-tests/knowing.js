// The screen says what is going on.

import assert from 'node:assert/strict';

const LONG_GAME =
  'a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 d4 d5 e4 e5 f4 f5 g4 g5 h4 h5 Ra2 Ra7 Rb2 Rb7 Rc2 Rc7 Rd2 Rd7';

export const tests = {
  async 'the first page leads with one’s games, those that wait on top'(person, site) {
    const [[waiting, rival], [idle], [lost]] = await Promise.all(
      ['e4', 'e4', 'f3 e5 g4 Qh4'].map((it) => site.friends('chess', it)),
    );
    const invitations = await Promise.all(
      Array.from({ length: 28 }, () => site.create('chess', { seats: ['me', 'open'] })),
    );
    await person.visit();
    await person.page.evaluate(
      async (games) => {
        const { hold } = await import('./seats.js');
        for (const [id, token] of games) hold(id, token, { seats: [0] });
      },
      [idle, lost, waiting, ...invitations].map(({ id, token }) => [id, token]),
    );
    await rival.play('e5');
    await person.reload();
    await person.page.waitForSelector('.tile:first-child [data-piece="e5"]');
    assert.ok(await person.hasInSight('.tile'));
    assert.equal(await person.page.title(), '(1) oddboard');
    await person.press('Show more (25)');
    await person.press('Show more (1)');
    await person.sees('Bo wins by checkmate');
    const standings = await person.page.locator('.standing').allTextContents();
    assert.deepEqual(
      [...new Set(standings)],
      ['Your turn', 'Waiting for players', 'Bo to move', 'Bo wins by checkmate'],
    );
  },

  async 'rules are at hand before a game, and a file’s games stand together'(ada) {
    await ada.prepare('omega');
    await ada.tab('Rules');
    await ada.page.waitForSelector('dialog .rules .diagram');
    const group = ada.page.locator('section', { hasText: 'From shapes.zrf' });
    assert.deepEqual(await group.locator('strong').allTextContents(), [
      'Honeycomb',
      'Two Floors',
      'Siege',
    ]);
  },

  async 'a game reopens at its last move, marks what is new, and leaves a reader be'(person, site) {
    const game = await (await site.create('chess')).play(LONG_GAME);
    await person.visit(game.privateLink);
    await person.visit();
    await game.play('Re2 Re7');
    await person.visit(game.link);
    assert.deepEqual(await person.page.locator('.fresh').allTextContents(), ['Re2', 'Re7']);
    assert.ok(await person.hasInSight('.last-step'));
    const label = person.page.locator('.surface .coordinate').first();
    assert.ok((await label.boundingBox()).height >= 11);
    const list = person.page.locator('.moves');
    await person.page.waitForFunction(
      (it) => it.scrollTop + it.clientHeight > it.scrollHeight - 8,
      await list.elementHandle(),
    );
    await list.evaluate((it) => (it.scrollTop = 0));
    await game.play('Rf2');
    await person.moves(43);
    assert.equal(await list.evaluate((it) => it.scrollTop), 0);
  },

  async 'Casual Chess says what may move, why another piece may not, and when there is no roll'(
    ada,
  ) {
    await ada.open('[Variant "casual"]\n[People "1"]\n[Level "easy"]\n[Roll "queen"]\n\n*');
    await ada.sees('The roll is queen: no queen can move.');
    await ada.sees('c2, d2 and e2 may move instead, being in a queen’s way.');
    assert.equal(await ada.count('.surface .sent'), 3);
    await ada.click('a2');
    await ada.sees('The pawn on a2 may not move on a queen roll.');
    await ada.start('casual', { position: 'k3r3/8/8/8/8/8/8/4K3 w' });
    await ada.sees('In check there is no roll');
    assert.equal(await ada.count('.die'), 1);
  },

  async 'an evaluation says whose it is, and is never stale'(ada, site) {
    const game = await site.create('chess', {
      seats: ['me', 'me'],
      position: '6k1/5ppp/8/8/8/8/8/R3K3 w',
    });
    await ada.visit(game.privateLink);
    await ada.press('Evaluate');
    await ada.sees('Evaluation: #1 for White');
    await ada.disturb('/analysis', (route) =>
      route.fulfill({ status: 503, json: { error: 'busy' } }),
    );
    await game.play('Ra2');
    await ada.sees('No word from the engine. Busy.');
    assert.equal(await ada.page.locator('.gauge-bar').textContent(), '');
  },
};
