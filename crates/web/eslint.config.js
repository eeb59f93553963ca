// The browser client's rules. Its folder also has the tools.

import client from '../server/eslint.config.js';

const forFiles = (pattern) => client.find((part) => part.files?.includes(pattern));

export default [
  ...client,
  { ...forFiles('client/**'), files: ['npm/**', 'site/**'] },
  { ...forFiles('browser-tests/**'), files: ['tests/**'] },
];
