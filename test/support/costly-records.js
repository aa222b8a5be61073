const MOST_MOVES = 500_000;

const recordOf = (game, config, movesAt, count = MOST_MOVES) => ({
  version: 1,
  game,
  rulesVersion: 1,
  config,
  seed: 'costly',
  moves: Array.from({ length: count }, (_, index) => movesAt(index)),
});

const inTurn = (moves) => (index) => moves[index % moves.length];
const push = (x, y, direction) => ({ type: 'push', x, y, direction });
const training = (map, figure) => ({ difficulty: 'training', puzzle: { map, figure, limit: 9 } });

/** A figure that nearly fits everywhere, among 181 marbles. */
const CROWD = training(
  ['1 11111111112', ...Array(13).fill('1'.repeat(13))],
  [...Array(9).fill('1'.repeat(10)), '1111111112'],
);
/** One marble that winds through the whole map, and comes back by teleport. */
const SNAKE = training(
  [
    'w1          d',
    ...Array.from({ length: 11 }, (_, row) => (row % 2 ? 'ar          d' : 'ad          l')),
    'awaaaaaaaaa2a',
  ],
  ['12'],
);

/** Legal records that cost each game as much work as we know how to cause. */
export const COSTLY_RECORDS = {
  '181 marbles': () =>
    recordOf('marbles', CROWD, inTurn([push(0, 0, 'right'), push(1, 0, 'left')]), 300_000),
  'a winding marble': () =>
    recordOf('marbles', SNAKE, (index) => push(index ? 0 : 1, 0, 'right'), 300_000),
  'dealing and gathering 16 decks': () =>
    recordOf(
      'sandbox',
      { decks: 16 },
      inTurn([
        { type: 'deal', pile: 2, hands: 8, count: 52 },
        { type: 'gather', pile: 2 },
      ]),
      100_000,
    ),
  'shuffling 16 decks': () =>
    recordOf(
      'sandbox',
      { decks: 16 },
      () => ({ type: 'shuffle', pile: 2, method: 'riffle' }),
      100_000,
    ),
  'moving among 800 piles': () =>
    recordOf(
      'sandbox',
      { decks: 16 },
      (index) =>
        index < 800
          ? { type: 'lay', pile: 2, position: 0, x: 1, y: 1 }
          : { type: 'turn', pile: 2, position: 0 },
      100_000,
    ),
  'sorting 16 decks': () =>
    recordOf(
      'sandbox',
      { decks: 16 },
      inTurn([
        { type: 'sort', pile: 2, by: 'suit' },
        { type: 'shuffle', pile: 2, method: 'playlist' },
      ]),
      100_000,
    ),
  'picking from 16 decks': () =>
    recordOf(
      'sandbox',
      { decks: 16 },
      () => ({ type: 'pick', pile: 2, position: 1, to: 2 }),
      100_000,
    ),
  'drawing in Klondike': () => recordOf('klondike', {}, () => ({ type: 'draw' })),
  'passing in Hearts': () =>
    recordOf(
      'hearts',
      {},
      inTurn([
        { type: 'pick', from: 'south', position: 1, to: 'passing' },
        { type: 'pick', from: 'passing', position: 1, to: 'south' },
      ]),
      300_000,
    ),
  'new layouts in Qombi': () => recordOf('qombi', {}, () => ({ type: 'new-layout' })),
  'flags on the largest field': () =>
    recordOf(
      'lumineRight',
      { columns: 30, rows: 16, mines: 99 },
      inTurn([
        { type: 'flag', x: 0, y: 0 },
        { type: 'tick', count: 1e9 },
      ]),
    ),
  'the densest field without guessing': () =>
    recordOf(
      'lumineRight',
      { columns: 30, rows: 16, mines: 300 },
      () => ({ type: 'uncover', x: 9, y: 9 }),
      1,
    ),
  'turning a piece': () =>
    recordOf('lumineLeft', {}, () => ({ type: 'rotate', direction: 'left' })),
};
