import javascript from '@eslint/js';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import typescript from 'typescript-eslint';

const PURE_FOLDERS = '{rules,formats,solver,levels}';

export default typescript.config(
  { ignores: ['dist', 'server/dist', 'storybook-static'] },
  javascript.configs.recommended,
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  { files: ['test/browser/**', 'test/support/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.recommended, lit.configs['flat/recommended']],
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['src/**/*.ts', 'server/src/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/core/**', `src/**/${PURE_FOLDERS}/**`],
    // It converts dates that it is given, and never reads the clock.
    ignores: ['src/core/calendar.ts'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'process', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['src/**/rules/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'navigator',
        'process',
        'Date',
        'performance',
        'crypto',
      ],
    },
  },
);
