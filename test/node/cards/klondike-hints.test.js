import assert from 'node:assert/strict';
import { it } from 'node:test';
import { WINNABLE } from '../../../src/cards/rules/deals/klondike.ts';
import { dealsIn } from '../../../src/cards/rules/deals/winnable.ts';
import { klondikePar } from '../../../src/cards/rules/klondike.ts';
import { Table } from '../../../src/cards/rules/table-rules.ts';
import { job } from '../../../src/cards/solver/klondike/plain-line.ts';
import { finishJob } from '../../../src/core/job.ts';
import { klondike } from '../../../src/rules.ts';

function timesPar(config) {
  const state = klondike.start(config, '');
  const { moves } = finishJob(job({ state, budget: 1_000_000 }));
  const end = moves.reduce((before, move) => klondike.play(before, move), state);
  assert.equal(klondike.outcome(end), 'won');
  return end.moves / klondikePar(new Table(state));
}

it('wins deal 2255 near par by the hints', () => {
  assert.ok(timesPar({ draw: 1, deal: 2255 }) <= 1.25);
});

for (const draw of [1, 3]) {
  it(`wins listed deals by the hints in at most 1.25 times par on average, drawing ${draw}`, () => {
    const deals = dealsIn(WINNABLE[`standard-${draw}`]).slice(0, 20);
    const total = deals.reduce((sum, deal) => sum + timesPar({ draw, deal }), 0);
    assert.ok(total / deals.length <= 1.25);
  });
}
