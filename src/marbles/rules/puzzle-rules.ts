import { isIntegerIn, quote } from '../../core/checks.js';
import { DIRECTIONS } from '../../core/directions.js';
import { refuseMove } from '../../core/errors.js';
import type { Rules } from '../../core/rules.js';
import { findFigure } from './figure.js';
import { allowanceOf, leftOver, scoreOf } from './scoring.js';
import { slide } from './slide.js';
import { afterHit, marblesOf, sameCell } from './tiles.js';
import type { Board, Cell, MarblesConfig, MarblesMove, MarblesState, Push } from './types.js';

export const MAX_LEVELS = 100;

export function boardOf(map: string[]): Board {
  return { tiles: map.map((row) => row.replace(/\d/g, ' ')), marbles: marblesOf(map) };
}

function start({ level = 1, difficulty = 'normal', puzzle }: MarblesConfig = {}): MarblesState {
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
    helped: false,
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

/** The rules for a sound config that holds its puzzle. They bring neither levels nor checks. */
export const puzzleRules: Rules<MarblesConfig, MarblesState, MarblesMove> = {
  game: 'marbles',
  version: 1,
  start,
  play,
  legalMoves,
  score: scoreOf,
  outcome: (state) => state.outcome,
  canUndo: (state) => !state.hitWall || state.difficulty === 'training',
  outlastsUndo: (move) => move.type === 'help',
};
