import { Random } from '../../../core/random.js';
import { fallAt, levelOf, waitAt } from './pace.js';
import type { LumineLeftState, Pattern, Piece, Side, Well } from './types.js';
import { BOMB, HEIGHT, LIGHT, WIDTH, withMarks } from './well.js';

const PIECES_PER_BOMB = 30;

export function drawPattern(random: Random): Pattern {
  const colours = random.below(16);
  const blocks = [0, 1, 2, 3].map((corner) => (colours >> corner) & LIGHT);
  if (random.below(PIECES_PER_BOMB) === 0) blocks[random.below(4)] |= BOMB;
  return blocks;
}

export function waitingPiece(blocks: Pattern, level: number): Piece {
  return { blocks, x: WIDTH / 2 - 1, y: HEIGHT, delay: waitAt(level) };
}

export function rotated([first, second, third, fourth]: Pattern, direction: Side): Pattern {
  return direction === 'right' ? [fourth, first, second, third] : [second, third, fourth, first];
}

/** The left and the right half of a pattern, each from below. */
export function halvesOf([topLeft, topRight, bottomRight, bottomLeft]: Pattern): Well {
  return [
    [bottomLeft, topLeft],
    [bottomRight, topRight],
  ];
}

function fits(well: Well, x: number, y: number): boolean {
  return x >= 0 && x < WIDTH - 1 && well[x].length <= y && well[x + 1].length <= y;
}

/** The column that the piece reaches with at most `steps` to one side. */
export function reach({ well, piece }: LumineLeftState, direction: Side, steps: number): number {
  const step = direction === 'left' ? -1 : 1;
  let { x } = piece;
  while (steps-- > 0 && fits(well, x + step, piece.y)) x += step;
  return x;
}

function land(draft: LumineLeftState): void {
  const { x, blocks } = draft.piece;
  const halves = halvesOf(blocks);
  draft.well = withMarks(draft.well.map((column, at) => column.concat(halves[at - x] ?? [])));
  draft.pieces++;
  draft.over = draft.well.some((column) => column.length > HEIGHT);
  if (draft.over) return;
  const random = new Random(draft.random);
  draft.piece = waitingPiece(draft.next[0], levelOf(draft));
  draft.next = [...draft.next.slice(1), drawPattern(random)];
  draft.random = random.state;
}

/** Takes the piece down a row and gives true, or lands it. */
export function descend(draft: LumineLeftState): boolean {
  const { piece, well } = draft;
  const isFree = fits(well, piece.x, piece.y - 1);
  if (isFree) Object.assign(piece, { y: piece.y - 1, delay: fallAt(levelOf(draft)) });
  else land(draft);
  return isFree;
}
