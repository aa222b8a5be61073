import { isIntegerIn, quote } from '../../core/checks.js';
import { checkChoice, checkRange } from '../../core/config.js';
import { DIRECTIONS } from '../../core/directions.js';
import { refuseConfig, refuseMove } from '../../core/errors.js';
import type { Rules } from '../../core/rules.js';
import { builtInPuzzles } from '../levels/all-chapters.js';
import { findFigure } from './figure.js';
import { MAX_LEVELS, puzzleFaults } from './puzzle-faults.js';
import { allowanceOf, DIFFICULTIES, leftOver, scoreOf } from './scoring.js';
import { slide } from './slide.js';
import { afterHit, boardOf, sameCell } from './tiles.js';
import type { Cell, MarblesConfig, MarblesMove, MarblesState, Push } from './types.js';

/** Without a `puzzle`, a config means a level of the built-in set. */
function complete(config: MarblesConfig): MarblesConfig {
  const { level = 1 } = config;
  if (config.puzzle) return config;
  const puzzle =
    builtInPuzzles[level - 1] ?? refuseConfig(`The built-in set has no level ${quote(level)}.`);
  return { ...config, level, puzzle };
}

function start(config: MarblesConfig = {}): MarblesState {
  const { level = 1, difficulty = 'normal', puzzle } = complete(config);
  checkRange('level', level, 1, MAX_LEVELS);
  checkChoice('difficulty', difficulty, DIFFICULTIES);
  for (const { reason } of puzzleFaults(puzzle!)) refuseConfig(reason);
  return {
    level,
    difficulty,
    ...boardOf(puzzle!.map),
    figure: puzzle!.figure,
    timed: !!puzzle!.timed,
    allowance: allowanceOf(puzzle!, difficulty),
    moves: 0,
    seconds: 0,
    hitWall: false,
    helped: !!config.helped,
    outcome: 'playing',
  };
}

function crumble(tiles: string[], { x, y }: Cell): string[] {
  return tiles.with(y, [...tiles[y]].with(x, afterHit(tiles[y][x])).join(''));
}

function push(state: MarblesState, move: Push): MarblesState {
  const index = state.marbles.findIndex((marble) => sameCell(marble, move));
  if (index < 0) refuseMove(`There is no marble at ${quote(move.x)}, ${quote(move.y)}.`);
  if (!DIRECTIONS.includes(move.direction)) refuseMove(`${quote(move.direction)} is no direction.`);
  const { path, hit } =
    slide(state, move, move.direction) ??
    refuseMove(`That marble cannot go ${move.direction}, or would never come to rest.`);
  const { x, y } = path.at(-1)!;
  const next = {
    ...state,
    tiles: hit ? crumble(state.tiles, hit) : state.tiles,
    marbles: state.marbles.with(index, { x, y, kind: state.marbles[index].kind }),
    moves: state.moves + 1,
    hitWall: !!hit,
  };
  return findFigure(next.marbles, next.figure) ? { ...next, outcome: 'won' } : checkLimit(next);
}

function tick(state: MarblesState, count: number): MarblesState {
  if (!state.timed) refuseMove('This level has no time limit.');
  if (!isIntegerIn(count, 0, Number.MAX_SAFE_INTEGER)) refuseMove('A tick counts whole seconds.');
  return checkLimit({ ...state, seconds: state.seconds + Math.min(count, leftOver(state)) });
}

function checkLimit(state: MarblesState): MarblesState {
  return leftOver(state) > 0 ? state : { ...state, outcome: 'lost' };
}

function play(state: MarblesState, move: MarblesMove): MarblesState {
  if (state.outcome !== 'playing') refuseMove('The level is over.');
  if (move.type === 'push') return push(state, move);
  if (move.type === 'tick') return tick(state, move.count);
  if (move.type === 'help') return { ...state, helped: true };
  return refuseMove(`There is no move of type ${quote((move as MarblesMove).type)}.`);
}

function legalMoves(state: MarblesState): Push[] {
  if (state.outcome !== 'playing') return [];
  return state.marbles.flatMap(({ x, y }) =>
    DIRECTIONS.filter((direction) => slide(state, { x, y }, direction)).map((direction): Push => ({
      type: 'push',
      x,
      y,
      direction,
    })),
  );
}

/** The rules of Marbles. */
export const marbles: Rules<MarblesConfig, MarblesState, MarblesMove> = {
  game: 'marbles',
  version: 1,
  complete,
  start,
  play,
  legalMoves,
  score: scoreOf,
  outcome: (state) => state.outcome,
  effort: (before, after) => (before.moves === after.moves ? 1 : 80 + after.marbles.length),
  canUndo: (state) => !state.hitWall || state.difficulty === 'training',
  outlastsUndo: (move) => move.type === 'help',
};
