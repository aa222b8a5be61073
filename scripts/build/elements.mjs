import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import { findFiles } from '../files.mjs';
import { ROOT } from '../run.mjs';

export const { MANIFESTS, OFFERS } = await tsImport('../../src/manifests.ts', import.meta.url);
export const { LANGUAGES } = await tsImport('../../src/core/languages.ts', import.meta.url);

/** The elements that are no games. */
const PAGES = ['today', 'leaderboard', 'desk'].map((name) => ({
  name,
  tag: `parlour-${name}`,
  attributes: {},
  modules: [],
}));
const IS_SET = '^(?!(false|off|no|0)$)';

/** Each element's folder, its class and the module that defines it, by its tag. `translated` is the folder whose languages it fetches. */
export const ELEMENTS = Object.fromEntries(
  [...OFFERS, ...PAGES].map(({ tag }) => {
    const [path] = findFiles('src', new RegExp(`/${tag}\\.ts$`));
    const [, className] = /export \{ (\w+) \};/.exec(readFileSync(join(ROOT, path), 'utf8'));
    const folder = path.split('/')[1];
    const isOnKit = MANIFESTS.some((game) => game.tag === tag && game.particulars?.isOnKit);
    return [tag, { folder, path, className, isOnKit, translated: isOnKit ? 'kit' : folder }];
  }),
);

function scriptsOf({ name, tag, attributes, aliases = {}, modules, variants = {} }) {
  const patterns = Object.fromEntries(
    Object.entries(attributes).map(([key, value]) => [
      key,
      [value, aliases[key] ?? []].flat().join('|'),
    ]),
  );
  return [
    ...Object.entries(variants).map(([key, more]) => [
      `${name}-${key}`,
      { tag, patterns: { ...patterns, [key]: IS_SET }, modules: [...modules, ...more] },
    ]),
    [name, { tag, patterns, modules }],
  ];
}

/** The scripts of `dist/cdn/`: each one's element, the patterns of the options that call for it, and its further modules. */
export const SCRIPTS = Object.fromEntries([...OFFERS, ...PAGES].flatMap(scriptsOf));
