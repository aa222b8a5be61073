// Times the FreeCell solver beside Freecell Solver. With --all it proves deals 1 to 32,000 too.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { freecell, verify } from '../dist/rules.js';
import { analyseFreeCell } from '../dist/solvers.js';

const RUNS = 3;
const TARGET_RATIO = 10;

function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

function solveThousand() {
  for (let deal = 1; deal <= 1000; deal++) {
    assert.equal(analyseFreeCell(freecell.start({ deal })).verdict, 'winnable');
  }
}

function runPeer() {
  execFileSync('freecell-solver-range-parallel-solve', ['1', '1000', '500', '-l', 'lg']);
}

function proveAll() {
  const unsolved = [];
  let hardest = { positions: 0 };
  let moveCount = 0;
  for (let deal = 1; deal <= 32_000; deal++) {
    const config = { deal };
    const { verdict, moves, positions } = analyseFreeCell(freecell.start(config));
    if (verdict !== 'winnable') {
      unsolved.push({ deal, verdict, positions });
      continue;
    }
    const record = { version: 1, game: 'freecell', rulesVersion: 1, config, seed: '', moves };
    assert.equal(verify(record).outcome, 'won');
    moveCount += moves.length;
    if (positions > hardest.positions) hardest = { deal, positions };
  }
  const won = 32_000 - unsolved.length;
  console.log({ wonAndVerified: won, meanMoves: Math.round(moveCount / won), hardest, unsolved });
  assert.deepEqual(
    unsolved.map(({ deal, verdict }) => [deal, verdict]),
    [[11_982, 'impossible']],
  );
}

console.log(
  `Deals 1 to 1,000, dealing included. The target is a ratio of ${TARGET_RATIO} at most.`,
);
for (let run = 1; run <= RUNS; run++) {
  const [ours, peer] = [seconds(solveThousand), seconds(runPeer)];
  const ratio = (ours / peer).toFixed(1);
  console.log(`Run ${run}: ${ours.toFixed(2)} s, peer ${peer.toFixed(2)} s, ratio ${ratio}`);
}
if (process.argv.includes('--all')) console.log(`${seconds(proveAll).toFixed(0)} s for all deals`);
