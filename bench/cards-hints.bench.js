// How many moves it takes to follow Klondike's hints, against par, over the first listed deals.
import { finishJob } from '../src/core/job.ts';
import { WINNABLE } from '../src/cards/rules/deals/klondike.ts';
import { klondikePar } from '../src/cards/rules/klondike.ts';
import { Table } from '../src/cards/rules/table-rules.ts';
import { job as search } from '../src/cards/solver/klondike/job.ts';
import { job as hints } from '../src/cards/solver/klondike/plain-line.ts';
import { klondike } from '../src/rules.ts';
import { percentile } from './support/stage.js';
import { dealsIn } from '../src/cards/rules/deals/winnable.ts';

const DEALS = 200;

function measure(job, draw) {
  const [ratios, times] = [[], []];
  for (const deal of dealsIn(WINNABLE[`standard-${draw}`]).slice(0, DEALS)) {
    const [state, start] = [klondike.start({ draw, deal }, ''), performance.now()];
    const { moves } = finishJob(job({ state, budget: 1_000_000 }));
    times.push(performance.now() - start);
    const end = moves.reduce((before, move) => klondike.play(before, move), state);
    if (klondike.outcome(end) !== 'won') throw new Error(`The line of deal ${deal} does not win.`);
    ratios.push(end.moves / klondikePar(new Table(state)));
  }
  const mean = ratios.reduce((sum, ratio) => sum + ratio) / ratios.length;
  return {
    'times par': +mean.toFixed(2),
    'at worst': +Math.max(...ratios).toFixed(2),
    'median ms': percentile(times, 0.5),
    'worst ms': percentile(times, 1),
  };
}

console.table(
  [1, 3].flatMap((draw) =>
    Object.entries({ search, hints }).map(([line, job]) => ({ draw, line, ...measure(job, draw) })),
  ),
);
