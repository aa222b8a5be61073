// Left alone, Rollup makes some 17 files a game. This gathers them into a first load and a late part.
import { relative } from 'node:path';
import { ROOT } from '../run.mjs';
import { SCRIPTS, sourceOf } from './first-loads.mjs';

const SHELL = 'shell';
const SHELL_ROOT = sourceOf('embed/late-imports');
const SHARED = /^(node_modules\/|src\/(shell\/|core\/|catalogue\.ts|embed\/))/;

/** What is fetched only when it is wanted, in whichever files Rollup makes of it. */
const ON_DEMAND = new RegExp(
  [
    'languages/|worker-source|format-1/migrate|storage/merge/|dialogs/import',
    '(marbles|cards)/solver/|solver/(expert|rating)|dialogs/coach',
    'editor/|skins/|formats/|own-levelsets',
    '/(online|rooms)[/.]|/seated',
  ].join('|'),
);

/** The shell's doors name these too, and few need them. */
const RARELY_NEEDED = /shell\/(languages\/\w+|storage\/read-dailies)\.ts/;

const ONLINE = /^src\/(shell\/online|core\/protocol)\/[\w-]+\.ts/;

const pathOf = (id) => relative(ROOT, id).replaceAll('\\', '/');

/** Each claims what it imports, for a file of its name. What two claim goes to their element's file. */
const CLAIMANTS = [
  { name: SHELL, tag: SHELL, root: SHELL_ROOT },
  { name: 'kit', tag: 'kit', root: sourceOf('kit') },
  ...Object.entries(SCRIPTS)
    .filter(([name]) => !['sandbox', 'today', 'leaderboard'].includes(name))
    .flatMap(
      ([
        name,
        {
          tag,
          modules: [element, own],
        },
      ]) => [{ name: tag, tag, root: element }, ...(own ? [{ name, tag, root: own }] : [])],
    ),
];

const ROOTS = new Set(Object.values(SCRIPTS).flatMap(({ modules }) => modules));

function importsFrom(root, getModuleInfo, withLate) {
  const found = new Set([root]);
  const isLate = (id) => withLate && !ROOTS.has(id) && !ON_DEMAND.test(pathOf(id));
  for (const id of found) {
    const { importedIds, dynamicallyImportedIds } = getModuleInfo(id);
    const needed = importedIds.filter((other) => !RARELY_NEEDED.test(pathOf(other)));
    for (const other of [...needed, ...dynamicallyImportedIds.filter(isLate)]) found.add(other);
  }
  return found;
}

function claims(getModuleInfo, withLate) {
  const owners = new Map();
  for (const { name, tag, root } of CLAIMANTS) {
    for (const id of importsFrom(root, getModuleInfo, withLate)) {
      const owner = owners.has(id) && owners.get(id) !== name ? tag : name;
      owners.set(id, SHARED.test(pathOf(id)) ? SHELL : owner);
    }
  }
  return owners;
}

/** For Rollup's `manualChunks`. */
export function namedChunks() {
  let first, late;
  return (id, { getModuleInfo }) => {
    first ??= claims(getModuleInfo, false);
    late ??= claims(getModuleInfo, true);
    if (first.has(id)) return first.get(id);
    if (late.has(id)) return `${late.get(id)}-late`;
    return ONLINE.test(pathOf(id)) ? 'online' : undefined;
  };
}

/** The shell lies a folder above the others, for the sake of `src/embed/fetch-part.ts`. */
export function chunkName({ facadeModuleId, moduleIds }) {
  if (facadeModuleId === sourceOf('embed/kit')) return 'kit.js';
  return moduleIds.includes(SHELL_ROOT) ? 'parts/shell-[hash].js' : 'parts/games/[name]-[hash].js';
}
