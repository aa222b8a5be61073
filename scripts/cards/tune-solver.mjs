// Fits the FreeCell solver's strategies by hill climbing, and prints them for solver/freecell/estimate.ts.
// Run it as `node --import tsx scripts/cards/tune-solver.mjs`.
import { range, sum } from '../../src/core/lists.ts';
import { Random } from '../../src/core/random.ts';
import { defineCardGame } from '../../src/cards/rules/table-rules.ts';
import { freecellRules } from '../../src/cards/rules/freecell.ts';
import { STRATEGIES } from '../../src/cards/solver/freecell/estimate.ts';
import { Search } from '../../src/cards/solver/freecell/search.ts';
import { positionOf } from '../../src/cards/solver/freecell/translate.ts';

const FIRST_DEAL = 100_001;
const DEALS = 400;
const ROUNDS = 200;
const LIMIT = 5000;
/** A move of the solution counts as this many positions, since hints should not wander. */
const MOVE_COST = 8;

const freecell = defineCardGame(freecellRules);
const random = Random.from('tuning');
const starts = range(DEALS * 5).map((index) =>
  positionOf(freecell.start({ deal: FIRST_DEAL + index })),
);

function effort(start, weights) {
  const search = new Search(start, weights);
  search.run(LIMIT);
  return search.solution ? search.positions + MOVE_COST * search.solution.length : LIMIT * 2;
}

function climb(first, deals) {
  const cost = (weights) => sum(deals.map((start) => effort(start, weights)));
  const vary = ([name, weight]) => [
    name,
    random.below(3) ? weight : Math.max(name === 'step' ? 1 : 0, weight + random.between(-3, 3)),
  ];
  let best = { weights: first, cost: cost(first) };
  for (let round = 0; round < ROUNDS; round++) {
    const weights = Object.fromEntries(Object.entries(best.weights).map(vary));
    const tried = { weights, cost: cost(weights) };
    if (tried.cost < best.cost) best = tried;
  }
  return best.weights;
}

let unsolved = starts;
for (let strategy = 0; strategy < 3; strategy++) {
  const weights = climb(STRATEGIES[0], unsolved.slice(0, DEALS));
  unsolved = unsolved.filter((start) => effort(start, weights) >= LIMIT);
  console.log(JSON.stringify(weights), `leaves ${unsolved.length} of ${starts.length}`);
}
