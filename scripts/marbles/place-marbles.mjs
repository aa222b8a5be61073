// Puts marbles on the maps of drafts.txt, so that each level has the wanted proven optimum and needs
// its special tiles. Prints a line of JSON for each level, with a shortest solution.
// Usage: node --import tsx scripts/marbles/place-marbles.mjs [level ...]
import { readFileSync } from 'node:fs';
import { Random } from '../../src/core/random.ts';
import { placements } from '../../src/marbles/solver/placement.ts';

const STEPS_PER_TRIAL = 1_500_000;
const STEPS_PER_LEVEL = 60_000_000;
const MAX_TRIALS = 1500;

function readDraft(text) {
  const [head, ...rows] = text.split('\n').map((row) => row.split(' | '));
  const [level, limit] = head[0].split(':').map(Number);
  const figure = rows.flatMap((row) => row.slice(1));
  const width = Math.max(2, ...figure.map((row) => row.length));
  const map = rows.map(([row]) => row);
  return { level, limit, figure: figure.map((row) => row.padEnd(width)), map };
}

function place({ level, ...draft }) {
  const trials = placements(draft, Random.from('place', level), STEPS_PER_TRIAL);
  let nearest = { gap: Infinity };
  for (let count = 0, spent = 0; count < MAX_TRIALS && spent < STEPS_PER_LEVEL; count++) {
    const trial = trials.next().value;
    if (!trial.gap) return trial.level;
    if (trial.gap < nearest.gap) nearest = trial;
    spent += trial.steps;
  }
  return { failed: true, nearest: nearest.level?.limit };
}

const wanted = process.argv.slice(2).map(Number);
const drafts = readFileSync(new URL('drafts.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n\n')
  .slice(1)
  .map(readDraft)
  .filter(({ level }) => !wanted.length || wanted.includes(level));
for (const draft of drafts) console.log(JSON.stringify({ level: draft.level, ...place(draft) }));
