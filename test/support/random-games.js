import { Random } from '../../src/core/random.ts';

/** For each set of rules, the configs that random games go through. */
export const CONFIGS = {
  qombi: [{}, { timed: true }],
  quimbee: [{}, { players: ['Ada', 'bot'], level: 2 }],
  lumineLeft: [{}],
  lumineRight: [{}, { columns: 16, rows: 16, mines: 40, layout: 'random', sweeper: false }],
  marbles: [{ level: 7 }, { level: 10, difficulty: 'easy' }, { level: 9, difficulty: 'training' }],
  klondike: [{}, { draw: 3 }],
  freecell: [{}, { deal: 617 }],
  spider: [{}, { suits: 4 }],
  hearts: [{}, { opponents: 'normal' }, { opponents: 'expert', north: 'human' }],
  pyramid: [{}, { deal: 7 }],
  tripeaks: [{}, { deal: 7 }],
  sudoku: [{}, { difficulty: 'medium' }, { difficulty: 'hard' }, { difficulty: 'expert' }],
  memory: [{}, { pairs: 2 }, { pairs: 26 }],
};

function takesTicks(rules, state) {
  try {
    return !!rules.play(state, { type: 'tick', count: 1 });
  } catch (error) {
    if (error.code !== 'illegal-move') throw error;
    return false;
  }
}

/** Plays legal moves at random, and ticks where there is time, until the end or `maxMoves`. */
export function playRandomGame(rules, number, maxMoves) {
  const [seed, random] = [`game ${number}`, Random.from(`player ${number}`)];
  const config = CONFIGS[rules.game][number % CONFIGS[rules.game].length];
  const moves = [];
  let state = rules.start(config, seed);
  for (let legal; moves.length < maxMoves && (legal = rules.legalMoves(state)).length;) {
    const waits = random.below(4) === 0 && takesTicks(rules, state);
    moves.push(
      waits ? { type: 'tick', count: random.between(1, 90) } : legal[random.below(legal.length)],
    );
    state = rules.play(state, moves.at(-1));
  }
  return {
    state,
    record: { version: 1, game: rules.game, rulesVersion: rules.version, config, seed, moves },
  };
}
