// The package in Node, which reads its files from the disk.

import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { initSync } from './core.js';
import { readNetworksWith } from './networks.js';

initSync({ module: readFileSync(new URL('./core_bg.wasm', import.meta.url)) });
readNetworksWith(readFile);

export * from './api.js';
