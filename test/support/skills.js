// Weak, fair and strong players of each game. Each plays a seed, and gives its feat and rating.
import assert from 'node:assert/strict';
import { game as freecellGame } from '../../src/cards/games/freecell.ts';
import { game as klondikeGame } from '../../src/cards/games/klondike.ts';
import { game as spiderGame } from '../../src/cards/games/spider.ts';
import { computerMove, rateHearts } from '../../src/cards/rules/hearts/rating.ts';
import { freecell, hearts, klondike, spider } from '../../src/cards/rules/index.ts';
import { Table } from '../../src/cards/rules/table-rules.ts';
import { solveFreeCell } from '../../src/cards/solver/index.ts';
import { Random } from '../../src/core/random.ts';
import { manifest as mines } from '../../src/lumine/right/manifest.ts';
import { rateBlocks } from '../../src/lumine/rules/left/rating.ts';
import { lumineLeft } from '../../src/lumine/rules/left/rules.ts';
import { minesFeat, rateMines } from '../../src/lumine/rules/right/rating.ts';
import { lumineRight, moveAt } from '../../src/lumine/rules/right/rules.ts';
import { builtInPuzzles } from '../../src/marbles/levels/all-chapters.ts';
import { marbles } from '../../src/marbles/rules/marbles.ts';
import { rateMarbles } from '../../src/marbles/rules/rating.ts';
import { bestOrder, tricksOn } from '../../src/qombi/rules/best-order.ts';
import { qombi } from '../../src/qombi/rules/qombi.ts';
import { rateQombi } from '../../src/qombi/rules/rating.ts';
import { quimbee } from '../../src/quimbee/rules/quimbee.ts';
import { easyMove, normalMove } from '../../src/quimbee/solver/bots.ts';
import { bestQuimbeeMove } from '../../src/quimbee/solver/expert.ts';
import { finishJob } from '../../src/core/job.ts';
import { prepareRating } from '../../src/quimbee/solver/rating.ts';
import { followHints } from './cards/players.js';
import { placePiece } from './lumine/bot.js';
import { cellsAround } from './lumine/deducer.js';
import { pushes } from './marbles/pushes.js';
import { SOLUTIONS } from './marbles/solutions.js';

const anyOf = (random, items) => items[random.below(items.length)];

function playOut(rules, start, choose, isDone = () => false) {
  let state = start;
  while (rules.outcome(state) === 'playing' && !isDone(state))
    state = rules.play(state, choose(state));
  return state;
}

/** Takes up to `most` tricks from each table: any of them, or with `plans` the best. */
const qombiPlayer = (most, plans) => (seed) => {
  const random = Random.from(seed, 'player');
  const end = playOut(qombi, qombi.start({}, seed), ({ table, deck, trickNumber }) => {
    const tricks = tricksOn(table);
    if (tricks.length && (trickNumber <= most || !deck.length)) {
      const { places } = plans ? bestOrder(tricks, trickNumber).tricks[0] : anyOf(random, tricks);
      return { type: 'take', places };
    }
    if (!deck.length) return { type: 'finish' };
    return table.includes(null)
      ? { type: 'refill' }
      : { type: 'exchange', places: [random.below(12)] };
  });
  return { feat: end.score, rate: () => rateQombi(end, seed, []) };
};

/** The easy bot's entry, after only one roll. */
const hastyMove = (state) => easyMove(state.rolls ? { ...state, rolls: 4 } : state);

const quimbeePlayer = (choose) => (seed) => {
  const end = playOut(quimbee, quimbee.start({}, seed), choose);
  return { feat: quimbee.score(end), rate: () => finishJob(prepareRating(end))(end) };
};

/** Drops a piece every second and a half, carelessly in `slips` of 100 cases, and all after `pieces`. */
const blocksPlayer = (slips, pieces) => (seed) => {
  const random = Random.from(seed, 'player');
  let state = lumineLeft.start({}, seed);
  while (!state.over) {
    const isCareless = state.pieces >= pieces || random.below(100) < slips;
    const moves = isCareless ? [{ type: 'drop' }] : placePiece(lumineLeft, state);
    state = moves.reduce(lumineLeft.play, state);
    if (!state.over) state = lumineLeft.play(state, { type: 'tick', count: 90 });
  }
  return { feat: state.score, rate: () => rateBlocks(state, {}, seed) };
};

/** Opens some safe cell beside the open ones, every so many seconds. */
const minesPlayer = (sweeper, seconds) => (seed) => {
  const random = Random.from(seed, 'player');
  let thinks = false;
  const config = mines.daily({ sweeper }, '', '2027-01-01');
  const end = playOut(lumineRight, lumineRight.start(config, seed), (state) => {
    if ((thinks = !thinks)) return { type: 'tick', count: Math.round(seconds * 60) };
    const safe = [...state.field.keys()].filter(
      (cell) => state.field[cell] >= 0 && !state.covers[cell],
    );
    const edge = safe.filter((cell) =>
      cellsAround(state, cell).some((other) => state.covers[other] === 3),
    );
    return moveAt(state, 'uncover', anyOf(random, edge.length ? edge : safe));
  });
  return { feat: minesFeat(end).value, rate: () => rateMines(end) };
};

/** Wasted moves change only the count, so they are added to it and not played. */
const withWaste = (state, percent) => ({
  ...state,
  moves: Math.round(state.moves * (1 + percent / 100)),
});

const marblesPlayer = (waste) => (seed) => {
  const index = Random.from(seed).between(10, 49);
  const start = marbles.start({ level: index + 1 });
  const end = withWaste(pushes(SOLUTIONS[index]).reduce(marbles.play, start), waste);
  return { feat: end.moves, rate: () => rateMarbles(end, builtInPuzzles[index]) };
};

function winPatience(rules, config, seed) {
  if (rules !== freecell) return followHints(rules, config, seed).state;
  const start = rules.start(config, seed);
  return solveFreeCell(start).reduce(rules.play, start);
}

/** The solver's win, or that of the hints, with more and more waste. A lost game gives nothing. */
function patiencePlayers(game, rules, config) {
  const ends = {};
  return [60, 20, 0].map((waste) => (seed) => {
    const state = (ends[seed] ??= winPatience(rules, config, seed));
    if (rules.outcome(state) !== 'won') return undefined;
    const end = new Table(withWaste(state, waste));
    return { feat: end.moves, rate: () => game.rate(end, new Table(rules.start(config, seed))) };
  });
}

/** Plays each hand `tries` times, at random in `slips` of 100 turns, and keeps the best. */
const heartsPlayer = (slips, tries) => (seed) => {
  const random = Random.from(seed, 'player');
  const choose = (state) =>
    state.data.phase === 'play' && random.below(100) < slips
      ? anyOf(random, hearts.legalMoves(state))
      : computerMove(new Table(state));
  let state = hearts.start({}, seed);
  while (hearts.outcome(state) === 'playing') {
    const dealt = state.moves ? hearts.play(state, { type: 'deal' }) : state;
    const ends = Array.from({ length: tries }, () =>
      playOut(hearts, dealt, choose, ({ data }) => data.phase === 'scored'),
    );
    [state] = ends.sort((first, second) => hearts.score(first) - hearts.score(second));
  }
  return {
    feat: hearts.score(state),
    rate: () => rateHearts(new Table(state), new Table(hearts.start({}, seed))),
  };
};

export const PLAYERS = {
  qombi: [qombiPlayer(1), qombiPlayer(2), qombiPlayer(Infinity, true)],
  quimbee: [hastyMove, normalMove, bestQuimbeeMove].map(quimbeePlayer),
  blocks: [blocksPlayer(50, 60), blocksPlayer(10, 100), blocksPlayer(0, 150)],
  mines: [20, 5, 1].map((seconds) => minesPlayer(true, seconds)),
  'mines, classic': [4, 2, 1].map((seconds) => minesPlayer(false, seconds)),
  marbles: [50, 20, 0].map(marblesPlayer),
  freecell: patiencePlayers(freecellGame, freecell, {}),
  'freecell, by hand': patiencePlayers(freecellGame, freecell, { automatic: false }),
  klondike: patiencePlayers(klondikeGame, klondike, {}),
  'klondike, draw 3': patiencePlayers(klondikeGame, klondike, { draw: 3 }),
  spider: patiencePlayers(spiderGame, spider, {}),
  hearts: [heartsPlayer(70, 1), heartsPlayer(0, 1), heartsPlayer(20, 6)],
};

/** For weak, fair and strong play: the games that have a rating, among the first `deals`. */
export async function simulate(name, deals) {
  const skills = [];
  for (const player of PLAYERS[name]) {
    const games = [];
    for (let deal = 0; deal < deals; deal++) games.push(await player(`stars-${deal}`));
    skills.push(games.filter(Boolean));
  }
  return skills;
}

export const meanOf = (numbers) =>
  numbers.reduce((total, number) => total + number, 0) / numbers.length;

/** Asserts that each skill earns clearly more stars than the one below it. */
export async function assertSkillsDiffer(name, deals) {
  const skills = await simulate(name, deals);
  const [weak, fair, strong] = skills.map((games) => meanOf(games.map(({ rate }) => rate().stars)));
  assert.ok(weak + 0.3 <= fair && fair + 0.3 <= strong, `${name}: ${[weak, fair, strong]}`);
}
