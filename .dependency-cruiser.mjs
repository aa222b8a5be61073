// The layers of `src/`. `npm run lint` checks them, for types and `import()` too.
import { ELEMENTS, MANIFESTS } from './scripts/build/elements.mjs';

const foldersOf = (isOnKit) =>
  new Set(
    MANIFESTS.flatMap(({ tag }) => (ELEMENTS[tag].isOnKit === isOnKit ? ELEMENTS[tag].folder : [])),
  );
const GAMES = `(${[...foldersOf(false), 'kit'].join('|')})`;
const ON_KIT = `(${[...foldersOf(true)].join('|')})`;

/** From the bottom up. A folder imports only those before it. */
const SHELL = [
  'page',
  'text',
  'languages',
  'files',
  'jobs',
  'storage',
  'contract',
  'sound',
  'input',
  'view',
  'occasions',
  'dialogs',
  'play',
  'session',
  'element',
];
const LAYERS = [
  'core/',
  'catalogue\\.ts',
  ...SHELL.map((folder) => `shell/${folder}/`),
  'shell/\\w+\\.ts',
  'online/',
  `${GAMES}/`,
  'kit\\.ts',
  `${ON_KIT}/`,
  'today/',
  'desk/',
];

const PURE = '^src/(core/|.*/(rules|formats|solver|levels|manifests)/|.*manifest\\.ts)';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const inSource = (paths) => `^src/(${paths.join('|')})`;

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    ...LAYERS.map((layer, index) =>
      forbid(
        'imports-point-down',
        { path: inSource([layer]) },
        { path: '^src/', pathNot: inSource(LAYERS.slice(0, index + 1)) },
      ),
    ),
    forbid(
      'no-game-imports-another',
      { path: `^src/${GAMES}/` },
      { path: `^src/${GAMES}/`, pathNot: '^src/$1/' },
    ),
    forbid(
      'the-public-kit-is-enough',
      { path: `^src/${ON_KIT}/`, pathNot: 'manifest\\.ts' },
      { pathNot: '^src/($1/|kit\\.ts|kit/rules/public\\.ts)' },
    ),
    forbid(
      'only-built-in-loads-a-game',
      { path: '^src/today/', pathNot: '(built-in|late-parts)\\.ts' },
      { path: `^src/${GAMES}/` },
    ),
    forbid(
      'games-use-the-doors',
      { path: `^src/(${GAMES}|today|desk)/` },
      {
        path: '^src/(shell|online)/',
        pathNot: '^src/(shell|online)/((index|late)\\.ts|languages/)',
      },
    ),
    forbid(
      'format-1-has-one-door',
      { pathNot: '/format-1/|/earlier-formats\\.ts' },
      { path: '/format-1/' },
    ),
    forbid(
      'pure-code-needs-no-page',
      { path: PURE },
      { path: 'node_modules/(lit|idb-keyval)/|/(shell|online|view|dialogs)/' },
    ),
    forbid('pure-code-needs-no-node', { path: PURE }, { dependencyTypes: ['core'] }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
