// One server and one Chromium serve all tests, since each start of Chromium is slow.

import { after, test } from 'node:test';
import * as engine from './engine.js';
import * as people from './people.js';
import { launch, Person, Site } from './support.js';
import * as tools from './tools.js';

const site = new Site();
await site.start();
const browser = await launch().catch(async (error) => {
  await site.close();
  throw error;
});
after(() => Promise.all([browser.close(), site.close()]));

for (const [name, run] of [engine, tools, people].flatMap(({ tests }) => Object.entries(tests))) {
  test(name, async (context) => {
    const arrive = async (device) => {
      const person = await Person.arrive(browser, site, device);
      context.after(() => person.leave());
      return person;
    };
    await run(await arrive(), arrive);
  });
}
