// The package in a page or a worker, which fetches its files.

import init from './core.js';

await init();

export * from './api.js';
