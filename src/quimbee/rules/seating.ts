import { refuseMove } from '../../core/errors.js';
import { range } from '../../core/lists.js';
import { cutName } from '../../core/protocol/names.js';
import type { Seating } from '../../core/seating.js';
import { botSkill, MAX_LEVEL, MAX_NAME_LENGTH, MAX_PLAYERS, playerFault } from './players.js';
import { quimbee } from './quimbee.js';
import { totalOf } from './sheet.js';
import type { QuimbeeConfig, QuimbeeMove, QuimbeeState } from './types.js';

/** A room's names may be longer than the rules allow, or be taken for those of bots. */
function playersFor(names: string[]): string[] {
  const players = names.map((name) => cutName(name, MAX_NAME_LENGTH));
  const areFit = !playerFault(players) && !players.some(botSkill);
  return areFit ? players : names.map((_, seat) => `Player ${seat + 1}`);
}

/** No one player may end the game for all. */
function admit(state: QuimbeeState, move: QuimbeeMove): QuimbeeMove {
  const after = quimbee.play(state, move);
  switch (move.type) {
    case 'roll':
      return { type: 'roll', keep: after.kept };
    case 'jeopardy':
      return { type: 'jeopardy', value: move.value };
    case 'score':
      return { type: 'score', box: move.box, column: move.column ?? 1 };
    default:
      return refuseMove('In a room, a move is of the type roll, jeopardy or score.');
  }
}

export const quimbeeSeating: Seating<QuimbeeConfig, QuimbeeState, QuimbeeMove> = {
  rules: quimbee,
  choices: {
    level: range(MAX_LEVEL).map((index) => index + 1),
    computer: ['normal', 'easy', 'expert'],
  },
  range: () => [2, MAX_PLAYERS],
  config: ({ level }, names) => ({ players: playersFor(names), level: +level, coach: false }),
  toMove: ({ current }) => [current],
  movesOf: quimbee.legalMoves,
  admit,
  view: (state) => ({ ...state, seed: '' }),
  viewOfMove: (move) => move,
  foresee: (view, move) => (move.type === 'score' ? quimbee.play(view, move) : undefined),
  automatic: () => undefined,
  scoreOf: ({ players }, seat) => totalOf(players[seat]),
};
