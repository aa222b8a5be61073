// The generator of boards that need no guess, beside sgt-mines, and `verify` on an hour of game left.
import { spawnSync } from 'node:child_process';
import { lumineLeft, lumineRight, verify } from '../dist/rules.js';
import { botRecord } from '../test/support/lumine/bot.js';

const PEER = '/usr/games/sgt-mines';
const HOUR = 60 * 60 * 60;

function timed(work) {
  const start = performance.now();
  const result = work();
  return [performance.now() - start, result];
}

const clearsItself = (state) =>
  state.outcome === 'won' ||
  lumineRight.play(state, { type: 'tick', count: HOUR }).outcome === 'won';

for (const [layout, columns, rows, mines, boards] of [
  ['puzzle', 8, 8, 10, 5000],
  ['puzzle', 16, 16, 40, 1000],
  ['puzzle', 30, 16, 99, 1000],
  ['logic', 30, 16, 99, 500],
  ['logic', 30, 16, 170, 60],
]) {
  const deal = (_, index) =>
    lumineRight.start({ layout, columns, rows, mines, opening: true }, `bench ${index}`);
  const [ours, states] = timed(() => Array.from({ length: boards }, deal));
  const [theirs, { status }] = timed(() =>
    spawnSync(PEER, ['--generate', boards, `${columns}x${rows}n${mines}`], { stdio: 'ignore' }),
  );
  const fair = states.filter((state) => state.fair).length;
  const alone = states.filter(clearsItself).length;
  const peer =
    status === 0
      ? `sgt-mines ${(theirs / boards).toFixed(2)} ms, ratio ${(ours / theirs).toFixed(2)}`
      : `${PEER} did not run`;
  console.log(
    `${layout}, ${columns}×${rows}, ${mines} mines: ${(ours / boards).toFixed(2)} ms a board; of ${boards}, ${fair} need no guess and ${alone} clear themselves; ${peer}`,
  );
}

const { state, record } = botRecord(lumineLeft, 'hour', HOUR);
const text = JSON.stringify(record);
const [time] = timed(() => verify(JSON.parse(text)));
const game = `${Math.round(state.ticks / 3600)} minutes, ${state.pieces} pieces, ${record.moves.length} moves, ${Math.round(text.length / 1000)} kB`;
console.log(`Game left, ${game}: verified in ${Math.round(time)} ms`);
