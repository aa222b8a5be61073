// Writes the lists in src/cards/rules/deals/. A deal is listed once its win has been replayed.
// Daily games follow from the lists, so a released one must not change: `--check` only compares.
// Usage: node --import tsx scripts/cards/winnable-deals.mjs [--check] [game…]
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import * as games from '../../src/cards/rules/index.ts';
import { analyseKlondike } from '../../src/cards/solver/index.ts';
import * as pyramid from '../../src/cards/solver/peaks/pyramid.ts';
import * as tripeaks from '../../src/cards/solver/peaks/tripeaks.ts';
import { finishJob } from '../../src/core/job.ts';
import { solveSpider } from './spider-solver.mjs';

/** Small budgets leave out the deals whose win is hardest to find. */
const SOLVERS = {
  klondike: (state) => analyseKlondike(state, 30_000).moves,
  spider: (state) => solveSpider(state, 30 * state.config.suits),
  pyramid: (state) => finishJob(pyramid.job({ state, budget: 30_000 })).moves,
  tripeaks: (state) => finishJob(tripeaks.job({ state, budget: 30_000 })).moves,
};

/** By game and list: the config, and how many deals are tried. */
const LISTS = {
  klondike: {
    'standard-1': [{ draw: 1 }, 2400],
    'standard-3': [{ draw: 3 }, 2784],
    'vegas-1': [{ draw: 1, scoring: 'vegas' }, 2784],
    'vegas-3': [{ draw: 3, scoring: 'vegas' }, 1440],
  },
  spider: {
    'suits-1': [{ suits: 1 }, 1200],
    'suits-2': [{ suits: 2 }, 960],
    'suits-4': [{ suits: 4 }, 1440],
  },
  pyramid: { standard: [{}, 1920] },
  tripeaks: { standard: [{}, 1200] },
};

function listOf(name, config, deals) {
  const [rules, bytes] = [games[name], Buffer.alloc(deals / 8)];
  let count = 0;
  for (let index = 0; index < deals; index++) {
    const start = rules.start({ ...config, deal: index + 1 });
    const moves = SOLVERS[name](start);
    if (!moves) continue;
    assert.equal(rules.outcome(moves.reduce(rules.play, start)), 'won');
    bytes[index >> 3] |= 1 << (index & 7);
    count++;
  }
  console.log(`${name} ${JSON.stringify(config)}: ${count} of ${deals} deals`);
  return bytes.toString('base64');
}

function sourceOf(lists) {
  const entry = ([key, list]) => `  ${key.includes('-') ? `'${key}'` : key}:\n    '${list}',\n`;
  const head = '// Written by scripts/cards/winnable-deals.mjs.\n';
  const entries = Object.entries(lists).map(entry).join('');
  return `${head}export const WINNABLE: Record<string, string> = {\n${entries}};\n`;
}

const named = process.argv.slice(2).filter((name) => name in LISTS);
for (const name of named.length ? named : Object.keys(LISTS)) {
  const file = new URL(`../../src/cards/rules/deals/${name}.ts`, import.meta.url);
  const lists = Object.fromEntries(
    Object.entries(LISTS[name]).map(([key, list]) => [key, listOf(name, ...list)]),
  );
  if (process.argv.includes('--check')) assert.deepEqual(lists, (await import(file)).WINNABLE);
  else writeFileSync(file, sourceOf(lists));
}
