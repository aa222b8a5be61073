import javascript from '@eslint/js';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { CATALOGUE, ELEMENTS } from './scripts/build/elements.mjs';
import { noCycles } from './scripts/lint/no-cycles.mjs';

const GAMES = [...new Set(CATALOGUE.map(({ tag }) => ELEMENTS[tag].folder))];
const PURE_FOLDERS = '{rules,formats,solver,levels}';

const noGames = (games, message) => ({ regex: `^(\\.\\./)+(${games.join('|')})/`, message });
const noEntries = {
  regex: '^(\\.\\./)+(embed/|cli/|today/|(index|games|verify|formats|solvers)\\.js$)',
  message: 'Imports point one way: entry → game → shell → core.',
};
const noBackDoors = {
  regex: '^(\\.\\./)+shell/(?!(index|late|online)\\.js$)',
  message:
    'A game reaches the shell through shell/index.js, or shell/late.js and shell/online.js for what loads late.',
};
const noDom = {
  regex: '^(lit|idb-keyval|node:)|/(shell|view|dialogs)/',
  message: 'Rules, formats and solvers import no DOM, no Node and no shell.',
};

/** The built-in rule does not look at `import()`, so the same patterns are checked there too. */
function restrictImports(files, patterns) {
  const dynamic = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression > Literal[value=/${regex.replaceAll('/', '\\u002F')}/]`,
    message,
  }));
  return {
    files,
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', ...dynamic],
    },
  };
}

function importsOfGame(game) {
  const others = noGames(
    GAMES.filter((other) => other !== game),
    'No game imports another. Move what they share to the shell or the core.',
  );
  return [
    restrictImports([`src/${game}/**`], [others, noEntries, noBackDoors]),
    restrictImports([`src/${game}/**/${PURE_FOLDERS}/**`], [others, noEntries, noDom]),
  ];
}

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
    plugins: { parlour: { rules: { 'no-cycles': noCycles } } },
    rules: {
      'parlour/no-cycles': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  restrictImports(['src/core/**'], [noGames(GAMES, 'The core names no game.'), noEntries, noDom]),
  restrictImports(['src/shell/**'], [noGames(GAMES, 'The shell names no game.'), noEntries]),
  ...GAMES.flatMap(importsOfGame),
  restrictImports(
    ['src/today/**'],
    [noGames(GAMES, 'Only import-game.ts may load a game.'), noEntries, noBackDoors],
  ),
  restrictImports(
    ['src/kit/**'],
    [noGames(GAMES, 'The kit names no game.'), noEntries, noBackDoors],
  ),
  restrictImports(['src/kit/rules/**'], [noEntries, noDom]),
  restrictImports(['src/today/import-game.ts'], [noEntries, noBackDoors]),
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
