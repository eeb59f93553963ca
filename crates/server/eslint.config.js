import js from '@eslint/js';
import globals from 'globals';

/** Ways to turn a string into markup. Without them, a player's name can only be text. */
const MARKUP = ['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'setHTMLUnsafe'];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': ['error', ...MARKUP.map((property) => ({ property }))],
    },
  },
  { files: ['client/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['browser-tests/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
