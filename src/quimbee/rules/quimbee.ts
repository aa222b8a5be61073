import { isIntegerIn } from '../../core/checks.js';
import { checkChoice, checkRange } from '../../core/config.js';
import { refuseConfig, refuseMove } from '../../core/errors.js';
import { range } from '../../core/lists.js';
import type { Rules } from '../../core/rules.js';
import { BOXES } from './boxes.js';
import { jeopardyValues, matching, POSITIONS, rollDice, ROLLS, WILD } from './dice.js';
import { botSkill, MAX_LEVEL, PLAYER_FAULTS, playerFault, tidyName } from './players.js';
import { bestPerson, entryFor, totalOf } from './sheet.js';
import type { QuimbeeConfig, QuimbeeMove, QuimbeeState, RollMove, ScoreMove } from './types.js';

const NEW_TURN = { rolls: 0, dice: [], kept: [], jeopardy: null };

function checkConfig({ players, level, coach }: QuimbeeConfig): void {
  const fault = players !== undefined && playerFault(players);
  if (fault) refuseConfig(`Expected ${PLAYER_FAULTS[fault.kind]}.`);
  checkRange('level', level, 1, MAX_LEVEL);
  checkChoice('coach', coach, [true, false]);
}

function start(config: QuimbeeConfig = {}, seed = ''): QuimbeeState {
  checkConfig(config);
  const { players = ['Player'], level = 1, coach = false } = config;
  return {
    seed: String(seed).trim().toLowerCase(),
    level,
    coach,
    players: players.map(tidyName).map((name) => ({
      name,
      bot: botSkill(name),
      sheet: range(level).map(() => BOXES.map(() => null)),
    })),
    round: 0,
    current: 0,
    ...NEW_TURN,
    outcome: 'playing',
  };
}

function roll(state: QuimbeeState, { keep = [] }: RollMove): QuimbeeState {
  if (state.rolls >= ROLLS) refuseMove('No roll is left in this turn.');
  if (!Array.isArray(keep) || !keep.every((position) => POSITIONS.includes(position))) {
    refuseMove('The dice to keep are a list of positions from 0 to 5.');
  }
  if (!state.rolls && keep.length) refuseMove('The first roll is of all six dice.');
  const kept = POSITIONS.filter(
    (position) => keep.includes(position) || state.dice[position] === WILD,
  );
  const rolls = state.rolls + 1;
  return { ...state, rolls, kept, dice: rollDice(state, rolls, kept) };
}

/** The values on which the current player may go into Jeopardy now. */
export function jeopardyOffers({ rolls, dice }: QuimbeeState): number[] {
  return rolls === ROLLS ? jeopardyValues(dice) : [];
}

function jeopardy(state: QuimbeeState, value: number): QuimbeeState {
  if (!jeopardyOffers(state).includes(value)) {
    refuseMove('Jeopardy needs four or five dice of its value after the third roll.');
  }
  const rolls = ROLLS + 1;
  const kept = matching(state.dice, value);
  const dice = rollDice(state, rolls, kept);
  return matching(dice, value).length > kept.length
    ? { ...state, rolls, kept, dice, jeopardy: 'won' }
    : { ...state, rolls, kept: [], dice: rollDice(state, rolls + 1, []), jeopardy: 'lost' };
}

function enter(state: QuimbeeState, { box, column = 1 }: ScoreMove): QuimbeeState {
  const player = state.players[state.current];
  const row = BOXES.indexOf(box);
  if (!state.rolls) refuseMove('Roll the dice first.');
  if (row < 0 || !isIntegerIn(column, 1, state.level)) refuseMove('The sheet has no such box.');
  const entries = player.sheet[column - 1];
  if (entries[row] !== null) refuseMove('That box is filled.');
  const sheet = player.sheet.with(column - 1, entries.with(row, entryFor(state, row)));
  const current = (state.current + 1) % state.players.length;
  const round = current ? state.round : state.round + 1;
  return {
    ...state,
    ...NEW_TURN,
    players: state.players.with(state.current, { ...player, sheet }),
    current,
    round,
    outcome: round === BOXES.length * state.level ? 'finished' : 'playing',
  };
}

function play(state: QuimbeeState, move: QuimbeeMove): QuimbeeState {
  if (state.outcome !== 'playing') refuseMove('The game is over.');
  switch (move?.type) {
    case 'roll':
      return roll(state, move);
    case 'jeopardy':
      return jeopardy(state, move.value);
    case 'score':
      return enter(state, move);
    case 'end':
      return { ...state, ...NEW_TURN, outcome: 'lost' };
    default:
      return refuseMove('A move is of the type roll, jeopardy, score or end.');
  }
}

/** An entry for each open box of the current player. */
export function scoreMoves({ players, current }: QuimbeeState): Required<ScoreMove>[] {
  return players[current].sheet.flatMap((entries, index) =>
    BOXES.filter((_, row) => entries[row] === null).map((box) => ({
      type: 'score' as const,
      box,
      column: index + 1,
    })),
  );
}

/** Every choice of dice to keep, with the wilds among them. */
export function rollMoves({ dice, rolls }: QuimbeeState): Required<RollMove>[] {
  if (rolls >= ROLLS) return [];
  return dice
    .reduce<number[][]>(
      (keeps, die, position) => [
        ...(die === WILD ? [] : keeps),
        ...keeps.map((keep) => [...keep, position]),
      ],
      [[]],
    )
    .map((keep) => ({ type: 'roll', keep }));
}

/** Leaves out `end`, which gives the game up. */
function legalMoves(state: QuimbeeState): QuimbeeMove[] {
  if (state.outcome !== 'playing') return [];
  return [
    ...rollMoves(state),
    ...jeopardyOffers(state).map((value) => ({ type: 'jeopardy' as const, value })),
    ...(state.rolls ? scoreMoves(state) : []),
  ];
}

/** The rules of Quimbee. The score is the highest total of a player who is no bot. */
export const quimbee: Rules<QuimbeeConfig, QuimbeeState, QuimbeeMove> = {
  game: 'quimbee',
  version: 1,
  start,
  play,
  legalMoves,
  score: (state) => totalOf(bestPerson(state)),
  outcome: (state) => state.outcome,
};
