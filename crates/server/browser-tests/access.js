// The keyboard, and what axe-core finds.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { inProject } from './site.js';

/** Presses Tab until something that fits `selector` has the focus. */
async function tabTo({ page }, selector) {
  for (let presses = 0; presses < 40; presses++) {
    if (await page.evaluate((it) => document.activeElement.matches(it), selector)) return;
    await page.keyboard.press('Tab');
  }
  assert.fail(`Tab does not reach ${selector}`);
}

/** The screen fits its width, and has nothing serious in either theme. */
async function audit({ page }, screen) {
  await page.evaluate(`globalThis.axe || (() => { ${axe.source} })()`);
  const faults = await page.evaluate(async () => {
    const root = document.documentElement;
    const found = root.scrollWidth > root.clientWidth ? ['it scrolls sideways'] : [];
    for (const isNight of [true, false]) {
      root.classList.toggle('night', isNight);
      // A drawing counts as one picture, and only colours differ between the themes.
      const context = { exclude: ['svg > *'] };
      const options = {
        resultTypes: ['violations'],
        ...(isNight && { runOnly: ['color-contrast'] }),
      };
      const { violations } = await globalThis.axe.run(context, options);
      const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
      found.push(
        ...serious.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}, night ${isNight}: ${html}`),
        ),
      );
    }
    return found;
  });
  assert.deepEqual(faults, [], `${screen}: ${faults.join('\n')}`);
}

export const tests = {
  async 'axe-core finds nothing serious in games'(person, site) {
    const [ada, bo] = await site.friends('trid', 'b4N b5B', { clock: '5+3' });
    await bo.actNow({ action: 'offer-draw' });
    await person.visit(ada.privateLink);
    await audit(person, 'a timed game');
    await person.visit((await site.table({ Ada: 'A1 B1', Bo: 'A1 B1' }))[0].privateLink);
    await audit(person, 'a table');
    await person.visit((await site.create('casual')).privateLink);
    await person.press('Evaluate');
    await person.sees('Evaluation:');
    await person.tab('Share');
    await audit(person, 'a roll, and the links');
    await person.visit();
    await person.sees('Your turn');
    await audit(person, 'the first page');
    await person.prepare('chess');
    await audit(person, 'a new game');
  },

  async 'axe-core finds nothing serious in studies'(ada) {
    await ada.open(readFileSync(inProject('fixtures/records/annotated.pgn')));
    await ada.sees('depth');
    await ada.touch(ada.page.getByRole('switch'));
    await audit(ada, 'the games of a file');
    await ada.tab('Review');
    await ada.press('Review this game');
    await ada.sees('Ng7??');
    await ada.page.waitForSelector('progress', { state: 'detached' });
    await audit(ada, 'a review');
    await ada.tab('Moves');
    await ada.touch(ada.page.getByRole('switch'));
    await ada.sees('depth');
    await audit(ada, 'a study');
    await ada.visit('editor/omega');
    await audit(ada, 'the editor');
  },
};

export const desktopTests = {
  async 'a whole game is played by the keyboard alone'(ada) {
    const { keyboard } = ada.page;
    const keys = async (names) => {
      for (const name of names.split(' '))
        await keyboard.press(name.replace(/^(Up|Down|Left|Right)$/, 'Arrow$1'));
    };
    await ada.visit();
    await tabTo(ada, '[data-variant="chess"]');
    await keys('Enter');
    await tabTo(ada, '[name="opponent"]');
    await keys('Left');
    await tabTo(ada, '.choices button');
    await keys('Enter');
    await ada.sees('White to move');
    await tabTo(ada, '.surface');
    await keys(`${'Down Left '.repeat(7)}Up ${'Right '.repeat(5)}Enter Up Enter`);
    await ada.moves(1);
    await keys('Left Up Up Up Up Enter Down Down Enter');
    await ada.moves(2);
    await keys('Home');
    await ada.finds('White pawn', 'f2');
    await keys('End m');
    await keyboard.type('g5\n');
    await ada.sees('is not a legal move');
    await keyboard.type('g3\n');
    await ada.moves(3);
    await keys('Escape u');
    await ada.moves(2);
    await keys('m');
    await keyboard.type('g4\n');
    await ada.moves(3);
    await keyboard.type('Qh4\n');
    await ada.sees('Black wins by checkmate');
  },
};
