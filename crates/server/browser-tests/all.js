// One server and one Chromium serve all tests, since each start is slow. Every test is run on a
// desktop and on a phone, side by side. `ONLY` picks tests by a part of their names.

import { after, describe, test } from 'node:test';
import * as access from './access.js';
import * as boards from './boards.js';
import * as clocks from './clocks.js';
import * as engine from './engine.js';
import * as knowing from './knowing.js';
import * as people from './people.js';
import { DEVICES, Person } from './person.js';
import * as reach from './reach.js';
import * as records from './records.js';
import { inProject, launch, Site } from './site.js';
import * as slips from './slips.js';
import * as study from './study.js';
import * as wheel from './wheel.js';

const rules = ['sampler', 'shapes'].flatMap((name) => [
  '--rules',
  inProject(`fixtures/zrf/${name}.zrf`),
]);
const site = await new Site(...rules, '--tables', inProject('fixtures/tables')).start();
const browser = await launch().catch(async (error) => {
  await site.close();
  throw error;
});
after(() => Promise.all([browser.close(), site.close()]));

const files = [
  engine,
  slips,
  people,
  clocks,
  records,
  study,
  knowing,
  wheel,
  boards,
  access,
  reach,
];

describe('the page', { concurrency: true }, () => {
  for (const [device, settings] of Object.entries(DEVICES)) {
    describe(`on a ${device}`, { concurrency: false }, () => {
      /** The browsers of this device, which each test finds as new. */
      const cast = [];
      const tests = files.flatMap((file) =>
        Object.entries({ ...file.tests, ...file[`${device}Tests`] }),
      );
      for (const [name, run] of tests.filter(([name]) =>
        new RegExp(process.env.ONLY ?? '').test(name),
      )) {
        test(name, async (context) => {
          let arrived = 0;
          const arrive = async () => {
            const person = (cast[arrived] ??= await Person.arrive(browser, settings));
            arrived++;
            person.site = site;
            context.after(() => person.reset());
            return person;
          };
          await run(await arrive(), site, arrive, context);
        });
      }
    });
  }
});
