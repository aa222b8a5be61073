import { range, sum } from '../../../core/lists.js';
import type { Rating } from '../../../core/rating.js';
import { rateAgainst, type Bands } from '../../../core/stars.js';
import { halvesOf, rotated } from './piece.js';
import { lumineLeft } from './rules.js';
import { POINTS } from './sweeper.js';
import type { LumineLeftConfig, LumineLeftState, Piece, Well } from './types.js';
import { HEIGHT, LIGHT, WIDTH } from './well.js';

export const YARDSTICK_PIECES = 60;
const TICKS_PER_PIECE = 60;
const BANDS: Bands = [50, 100];

/** Low places are good, and so are neighbours of the same colour. */
function worthAt(well: Well, x: number, halves: Well): number {
  const blockAt = (column: number, y: number): number | undefined =>
    well[column]?.[y] ?? halves[column - x]?.[y - well[column].length];
  let worth = 0;
  for (let corner = 0; corner < 4; corner++) {
    const column = x + (corner >> 1);
    const y = well[column].length + (corner & 1);
    const joins = (other?: number): number =>
      other === undefined ? 0 : (other ^ blockAt(column, y)!) & LIGHT ? -1 : 1;
    const sides = [blockAt(column - 1, y), blockAt(column + 1, y), blockAt(column, y - 1)];
    worth += 2 * sum(sides.map(joins)) - (y < HEIGHT ? y : 1000);
  }
  return worth;
}

function placedPiece({ well, piece }: LumineLeftState): Piece {
  let best = { worth: -Infinity, piece };
  let { blocks } = piece;
  for (let turn = 0; turn < 4; turn++, blocks = rotated(blocks, 'right')) {
    const halves = halvesOf(blocks);
    for (const x of range(WIDTH - 1)) {
      const worth = worthAt(well, x, halves);
      if (worth > best.worth) best = { worth, piece: { ...piece, blocks, x } };
    }
  }
  return best.piece;
}

/** What a simple player makes of the first pieces. Its bonuses are luck, and are left out. */
function steadyScore(config: LumineLeftConfig, seed: string): number {
  let state = lumineLeft.start(config, seed);
  while (!state.over && state.pieces < YARDSTICK_PIECES) {
    state = lumineLeft.play({ ...state, piece: placedPiece(state) }, { type: 'drop' });
    if (!state.over) state = lumineLeft.play(state, { type: 'tick', count: TICKS_PER_PIECE });
  }
  return state.score - state.oneColours * POINTS.oneColour - state.allClears * POINTS.allClear;
}

export function rateBlocks(
  { score }: LumineLeftState,
  config: LumineLeftConfig,
  seed: string,
): Rating {
  return rateAgainst({ unit: 'points', value: score }, steadyScore(config, seed), BANDS);
}
