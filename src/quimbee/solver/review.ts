import type { GameRecord } from '../../core/record.js';
import { quimbee } from '../rules/index.js';
import type { QuimbeeConfig, QuimbeeMove, QuimbeeState } from '../rules/types.js';
import { expertChoices } from './expert.js';

/** Smaller differences are within the error of the table. */
const LEAST_COST = 1;

export interface Mistake {
  state: QuimbeeState;
  played: QuimbeeMove;
  best: QuimbeeMove;
  /** In expected points. */
  cost: number;
}

/** The same text for moves that differ only in which of two equal dice they keep. */
function essenceOf(state: QuimbeeState, move: QuimbeeMove): string {
  if (move.type === 'score') return `${move.box} ${move.column ?? 1}`;
  if (move.type === 'jeopardy') return `jeopardy ${move.value}`;
  const { kept } = quimbee.play(state, move);
  return String(kept.map((position) => state.dice[position]).sort());
}

function judge(state: QuimbeeState, played: QuimbeeMove): Mistake {
  const choices = expertChoices(state);
  const essence = essenceOf(state, played);
  const { worth } = choices.find(
    ({ move }) => move.type === played.type && essenceOf(state, move) === essence,
  )!;
  return { state, played, best: choices[0].move, cost: choices[0].worth - worth };
}

/** The three decisions of people that cost most. Yields after each, so that a page can breathe. */
export function* reviewGame({
  config,
  seed,
  moves,
}: GameRecord<QuimbeeConfig, QuimbeeMove>): Generator<void, Mistake[], void> {
  const mistakes: Mistake[] = [];
  let state = quimbee.start(config, seed);
  for (const move of moves) {
    if (state.rolls && move.type !== 'end' && !state.players[state.current].bot) {
      mistakes.push(judge(state, move));
      yield;
    }
    state = quimbee.play(state, move);
  }
  return mistakes
    .filter(({ cost }) => cost >= LEAST_COST)
    .sort((first, second) => second.cost - first.cost)
    .slice(0, 3);
}
