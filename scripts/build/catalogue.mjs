// The files of `src/` that copy from the manifests, for code that must not load a game.
import { inspect } from 'node:util';
import { tsImport } from 'tsx/esm/api';
import { ELEMENTS, MANIFESTS, SCRIPTS } from './elements.mjs';

const { entryOf } = await tsImport('../../src/core/manifest.ts', import.meta.url);

const HEAD = '// Written by `npm run manifest` from the manifests. Change those.';

const literal = (value) => inspect(value, { depth: null, breakLength: Infinity, compact: true });
const lines = (items) => items.map((item) => `  ${item},\n`).join('');

/** An element whose options fit none of its scripts gets its first. */
function firstLoads() {
  const all = Object.entries(SCRIPTS).map(([name, { tag, patterns }]) => [name, tag, patterns]);
  const fallbacks = Object.keys(ELEMENTS)
    .map((tag) => all.filter((load) => load[1] === tag))
    .filter((loads) => loads.every(([, , patterns]) => Object.keys(patterns).length))
    .map(([[name, tag]]) => [name, tag, {}]);
  return [...all, ...fallbacks];
}

function catalogue() {
  return `${HEAD}
import type { CatalogueEntry } from './core/manifest.js';

export type { CatalogueEntry };

export const TAGS = ${literal(Object.keys(ELEMENTS))};

export const NAMES = ${literal(MANIFESTS.map(({ name }) => name))};

export const CATALOGUE: CatalogueEntry[] = [
${lines(MANIFESTS.map((manifest) => literal({ ...entryOf(manifest), ...manifest.particulars })))}];

/** An element gets the first whose patterns its options match. */
export const FIRST_LOADS: [script: string, tag: string, patterns: Record<string, string>][] = [
${lines(firstLoads().map(literal))}];
`;
}

function listing({ name, tag, blurb, picture }) {
  const { ground, art } = picture();
  const { modules } = SCRIPTS[`${name}-daily`] ?? SCRIPTS[name];
  const paths = [ELEMENTS[tag].path.slice('src/'.length, -'.ts'.length), ...modules];
  const imports = paths.map((path) => `import('../${path}.js')`).join(', ');
  return `${name}: { blurb: ${literal(blurb)}, load: () => Promise.all([${imports}]), ground: ${literal(ground)}, art: svg\`${art}\` }`;
}

function builtIn() {
  return `${HEAD}
import { svg } from 'lit';

/** What the games page shows of each game. \`load\` fetches all that draws a day's game in one round. */
export const BUILT_IN: Record<string, { blurb: string; load(): Promise<unknown>; ground: string; art: unknown } | undefined> = {
${lines(MANIFESTS.map(listing))}};
`;
}

function lateListing({ name, tag, lateModules }) {
  const imports = lateModules.map((path) => `import('../${path}.js')`).join(', ');
  return `${name}: (language) => [language && import(\`../${ELEMENTS[tag].translated}/languages/\${language}.ts\`), ${imports}]`;
}

function lateParts() {
  return `${HEAD}

export const LATE_PARTS: Record<string, ((language?: string) => unknown[]) | undefined> = {
${lines(MANIFESTS.map(lateListing))}};
`;
}

export const DERIVED_SOURCES = {
  'src/today/late-parts.ts': lateParts(),
  'src/catalogue.ts': catalogue(),
  'src/today/built-in.ts': builtIn(),
};
