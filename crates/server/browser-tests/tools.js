// What stands beside the board.

import assert from 'node:assert/strict';

export const tests = {
  async 'the keyboard alone plays, steps through the game and takes back'(ada) {
    const { page } = ada;
    await ada.start('chess');
    await page.getByLabel('Type a move').fill('e5');
    await page.keyboard.press('Enter');
    await ada.sees('is not a legal move');
    await page.keyboard.type('e4\n');
    await ada.moves(2);
    await page.locator('.surface').focus();
    const [down, left] = ['ArrowDown', 'ArrowLeft'].map((key) => Array(7).fill(key));
    for (const key of [...down, ...left, 'ArrowUp', 'Enter', 'ArrowUp', 'Enter']) {
      await page.keyboard.press(key);
    }
    assert.equal((await ada.moves(4))[2], 'a3');
    await page.keyboard.press('Home');
    await ada.finds('White pawn', 'e2');
    await page.keyboard.press('End');
    await page.keyboard.press('u');
    await ada.moves(2);
    await ada.finds('White pawn', 'a2');
  },

  async 'hint, evaluation, flip, rules and resignation'(ada) {
    await ada.start('chess', { position: '6k1/5ppp/8/8/8/8/8/R3K3 w' });
    await ada.press('Hint');
    await ada.sees('Hint: Ra8#');
    await ada.press('Evaluate');
    await ada.sees('#1');
    await ada.press('Flip');
    assert.ok((await ada.locate('a8'))[1] > (await ada.locate('a1'))[1]);
    await ada.page.getByRole('tab', { name: 'Rules' }).click();
    await ada.page.waitForSelector('.rules .diagram .target');
    await ada.press('Resign');
    await ada.page.click('dialog .danger');
    await ada.sees('Black wins by resignation');
  },

  async 'PGN in and out'(ada) {
    const { page } = ada;
    await page.goto(ada.site.url);
    await ada.press('Open a PGN');
    await page.getByLabel('Paste a game').fill('1. e4 e4');
    await ada.press('Open');
    await ada.sees('is not a legal move');
    const buffer = Buffer.from('\ufeff[White "Réti"]\r\n\r\n1. Nf3 d5 *', 'utf16le');
    await page
      .getByLabel('Or choose a file')
      .setInputFiles({ name: 'a.pgn', mimeType: 'text/plain', buffer });
    await ada.press('Open');
    assert.deepEqual(await ada.moves(2), ['Nf3', 'd5']);
    await page.getByRole('tab', { name: 'Share' }).click();
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('[download]')]);
    const pgn = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
    assert.match(pgn, /\[White "Réti"\][^]*1\. Nf3 d5/);
  },
};
