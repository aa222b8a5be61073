// What saving, resuming, verifying and counting cost as games, histories and tables grow.
import { verify } from '../dist/rules.js';
import { countGame } from '../dist/shell/storage/statistics.js';
import { Store } from '../dist/shell/storage/store.js';
import { memoryBackend } from '../dist/shell/storage/table.js';
import { awaitGame } from '../test/support/pages.js';
import { LOADER, onStage, percentile } from './support/stage.js';

/** The games that can go on for ever, each with the moves of a usual game and one to repeat. */
const ENDLESS = {
  klondike: ['<card-table></card-table>', 200, { type: 'draw' }],
  'game left': [
    '<lumine-sweeper mode="left"></lumine-sweeper>',
    3000,
    { type: 'rotate', direction: 'left' },
  ],
  'game right': [
    '<lumine-sweeper mode="right"></lumine-sweeper>',
    200,
    { type: 'flag', x: 0, y: 0 },
  ],
};

async function playUpTo(length, move) {
  const { game } = window;
  game.resume();
  for (let moves = game.record.moves.length; moves < length - 64; moves++) game.play(move);
  await game.saved;
  const saves = [];
  for (let count = 0; count < 64; count++) {
    const start = performance.now();
    game.play(move);
    await game.saved;
    saves.push(performance.now() - start);
  }
  const resumes = [];
  for (let visit = 0; visit < 7; visit++) {
    const [start, next] = [performance.now(), window.game.cloneNode()];
    window.game.replaceWith(next);
    await (window.game = next).ready;
    resumes.push(performance.now() - start);
  }
  return { saves, resumes, record: window.game.record };
}

async function shuffleDecks(decks) {
  const { game } = window;
  game.decks = decks;
  await game.ready;
  const costs = [];
  for (let move = 0; move < 15; move++) {
    const start = performance.now();
    game.play(game.legalMoves()[0]);
    await game.saved;
    costs.push(performance.now() - start);
  }
  return costs;
}

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

async function statisticsAfter(games) {
  const store = new Store({ key: '', memory: memoryBackend() }, 'tag/game/', {
    warn: console.error,
  });
  const costs = [];
  for (let id = 0; id < games; id++) {
    const start = performance.now();
    await store.transact((documents) =>
      countGame(
        documents,
        { id, score: id % 997, seconds: 60, outcome: 'won', standing: { category: 'all' } },
        0,
      ),
    );
    costs.push(performance.now() - start);
  }
  return {
    games,
    'counting one, µs': percentile(
      costs.slice(-100).map((cost) => cost * 1000),
      0.5,
    ),
    bytes: JSON.stringify(await store.read('statistics')).length,
  };
}

async function growthOf(page, game, usual, move) {
  const rows = [];
  for (const moves of [usual, 10 * usual]) {
    const { saves, resumes, record } = await page.evaluate(playUpTo, moves, move);
    const verifying = Array.from({ length: 15 }, () => timed(() => verify(record)));
    rows.push({
      game,
      moves,
      'move and save, ms': percentile(saves, 0.5),
      'resume, ms': percentile(resumes, 0.5),
      'verify, ms': percentile(verifying, 0.5),
    });
  }
  return rows;
}

await onStage(async (open) => {
  const rows = [];
  for (const [game, [markup, usual, move]] of Object.entries(ENDLESS)) {
    const page = await open(LOADER + markup);
    await awaitGame(page, /\w+-\w+/.exec(markup)[0]);
    rows.push(...(await growthOf(page, game, usual, move)));
    await page.browserContext().close();
  }
  console.table(rows);
  const page = await open(`${LOADER}<card-table game="sandbox"></card-table>`);
  await awaitGame(page, 'card-table');
  for (const decks of [1, 16]) {
    console.log(
      `Sandbox with ${decks} decks, move and save: ${percentile(await page.evaluate(shuffleDecks, decks), 0.5)} ms`,
    );
  }
});
console.table([await statisticsAfter(1000), await statisticsAfter(10_000)]);
