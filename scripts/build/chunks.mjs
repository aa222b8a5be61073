// Left alone, Rollup makes some 17 files a game. This gathers them into a first load and a late part.
import { dirname, join, relative } from 'node:path';
import { ROOT } from '../run.mjs';
import { ELEMENTS, SCRIPTS } from './elements.mjs';
import { modulesOf, sourceOf } from './first-loads.mjs';

const SHELL = 'shell';
const SHELL_ROOT = sourceOf('embed/late-imports');

/** What is fetched only when it is wanted, in whichever files Rollup makes of it. */
const ON_DEMAND = new RegExp(
  [
    'languages/|worker-source|format-1/|storage/merge/|dialogs/import|daily-config|room-game|fair-play',
    '(marbles|cards)/solver/|solver/(expert|rating)|dialogs/coach',
    'puzzle-of|editor/|skins/|formats/|own-levelsets|src/online/|/seated|/contest\\.ts|today/ahead',
  ].join('|'),
);

/** No game needs these, but the games page, the kit and some dialogs do. */
const CATALOGUE =
  /\/(catalogue|page\/placeholders|read-dailies|game-list|text\/(titles|day-of-month)|saves-data)\.ts/;

/** These go to the shell even if only one game starts with them, since others may want them later. */
const GENERAL = /^src\/(shell|core)\/|\/(live|keyed|directive-helpers)\.js/;

const ONLINE = /^src\/(online(\/sync)?\/[\w-]+|core\/protocol\/(boards|names|players))\.ts/;

const pathOf = (id) => relative(ROOT, id).replaceAll('\\', '/');

/** Each claims what it imports, for a file of its name. */
const CLAIMANTS = [
  { name: SHELL, tag: SHELL, root: SHELL_ROOT },
  { name: 'kit', tag: 'kit', root: sourceOf('kit') },
  ...Object.entries(SCRIPTS)
    .filter(([name]) => !['sandbox', 'leaderboard', 'desk', 'marbles-src'].includes(name))
    .flatMap(([name, script]) => {
      const [{ tag }, [element, own]] = [script, modulesOf(script)];
      if (ELEMENTS[tag].isOnKit) return { name: tag, tag: 'kit', root: element };
      return [{ name: tag, tag, root: element }, ...(own ? [{ name, tag, root: own }] : [])];
    }),
];

const ROOTS = new Set(Object.values(SCRIPTS).flatMap(modulesOf));

/** The names that a module imports, or passes on, each with the module that it has them from. */
function namesIn({ id, code }, keyword) {
  const statements = code.matchAll(
    new RegExp(`^${keyword} \\{([^}]*)\\} from "(\\..*)\\.js"`, 'gm'),
  );
  return [...statements].flatMap(([, names, path]) =>
    names.split(',').map((name) => [name.trim().split(' ')[0], join(dirname(id), `${path}.ts`)]),
  );
}

/** Through a door such as `shell/index.ts`, a module needs only the files of the names that it takes. */
function neededBy(module, getModuleInfo) {
  const passedOn = (id) => namesIn(getModuleInfo(id), 'export');
  const doors = passedOn(module.id).map(([, id]) => id);
  const isRoot = CLAIMANTS.some(({ root }) => root === module.id);
  const behindDoors = namesIn(module, 'import').flatMap(
    ([name, id]) => passedOn(id).find(([other]) => other === name)?.[1] ?? [],
  );
  return [...module.importedIds.filter((id) => isRoot || !doors.includes(id)), ...behindDoors];
}

function importsFrom(root, getModuleInfo, withLate) {
  const found = new Set([root]);
  const isLate = (id) => withLate && !ROOTS.has(id) && !ON_DEMAND.test(pathOf(id));
  for (const id of found) {
    const module = getModuleInfo(id);
    const late = module.dynamicallyImportedIds.filter(isLate);
    for (const other of [...neededBy(module, getModuleInfo), ...late]) found.add(other);
    for (const [, other] of late.flatMap((door) => namesIn(getModuleInfo(door), 'export')))
      found.add(other);
  }
  return found;
}

/** What two games of one element claim goes to that element's file, and what two elements claim to the shell. */
function claims(getModuleInfo, withLate) {
  const owners = new Map();
  for (const { name, tag, root } of CLAIMANTS) {
    for (const id of importsFrom(root, getModuleInfo, withLate)) {
      const other = owners.get(id) ?? { name, tag };
      const own = { name: other.name === name ? name : tag, tag };
      owners.set(id, other.tag === tag ? own : { name: SHELL, tag: SHELL });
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
    if (CATALOGUE.test(pathOf(id))) return 'catalogue';
    const isGeneral = GENERAL.test(pathOf(id));
    if (first.has(id)) return isGeneral ? SHELL : first.get(id).name;
    if (late.has(id)) return `${isGeneral ? SHELL : late.get(id).name}-late`;
    return ONLINE.test(pathOf(id)) ? 'online' : undefined;
  };
}

/** The shell lies a folder above the others, for the sake of `src/embed/fetch-part.ts`. */
export function chunkName({ facadeModuleId, moduleIds }) {
  if (facadeModuleId === sourceOf('embed/kit')) return 'kit.js';
  return moduleIds.includes(SHELL_ROOT) ? 'parts/shell-[hash].js' : 'parts/games/[name]-[hash].js';
}
