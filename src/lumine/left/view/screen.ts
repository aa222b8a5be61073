import { COLUMN_LENGTH, tempoOf } from '../../rules/left/pace.js';
import { halvesOf } from '../../rules/left/piece.js';
import type { LumineLeftState, Pattern, Well } from '../../rules/left/types.js';
import { HEIGHT, isBlawk, MARKED, WIDTH } from '../../rules/left/well.js';
import type { Context, Look, Skin } from '../skins/skin.js';

/** What moves between two states. Times are in ticks, with their fraction. */
export interface Motion {
  /** How many rows above its place a block still is. */
  liftOf(x: number, y: number, time: number): number;
  paint(context: Context, look: Look, time: number): void;
}

function cornersOf(well: Well, x: number, y: number): number {
  const corner = (bit: number, left: number, bottom: number): number =>
    isBlawk(well, left, bottom) ? bit : 0;
  return corner(8, x, y - 1) | corner(4, x - 1, y - 1) | corner(2, x, y) | corner(1, x - 1, y);
}

function paintPattern(
  context: Context,
  look: Look,
  pattern: Pattern,
  left: number,
  top: number,
): void {
  for (const [x, half] of halvesOf(pattern).entries()) {
    for (const [y, block] of half.entries()) {
      look.block(context, block, 0, left + x * look.cell, top + (1 - y) * look.cell);
    }
  }
}

/** The canvas: as many pixels as the device has, or those of a pixel skin at a whole multiple. */
export class Screen {
  look: Look | undefined;
  motion: Motion | undefined;
  readonly canvas = document.createElement('canvas');
  #room = [0, 0];
  #madeFor: unknown[] = [];

  /** The room is in CSS pixels. */
  resize(width: number, height: number): void {
    this.#room = [width, height];
  }

  /** `fraction` is the part of the next tick that has passed. */
  draw(skin: Skin, state: LumineLeftState, fraction: number): void {
    const look = this.#fit(skin);
    if (!look) return;
    const { cell, left, top, previews } = look;
    const { well, piece, next } = state;
    const context = this.canvas.getContext('2d')!;
    const time = state.ticks + fraction;
    const topOf = (row: number): number => Math.round(top + (HEIGHT - 1 - row) * cell);
    context.clearRect(0, 0, look.width, look.height);
    look.background(context, state);
    for (const [x, column] of well.entries()) {
      for (const [y, block] of column.entries()) {
        const lift = this.motion?.liftOf(x, y, time) ?? 0;
        const corners = block & MARKED ? cornersOf(well, x, y) : 0;
        look.block(context, block, corners, left + x * cell, topOf(y + lift));
      }
    }
    for (const [place, pattern] of next.entries())
      paintPattern(context, look, pattern, ...previews[place]);
    if (!state.over)
      paintPattern(context, look, piece.blocks, left + piece.x * cell, topOf(piece.y + 1));
    const columns = Math.min(WIDTH, (state.bar + fraction * tempoOf(state)) / COLUMN_LENGTH);
    look.bar(context, left + columns * cell, state);
    this.motion?.paint(context, look, time);
  }

  #fit(skin: Skin): Look | undefined {
    const [width, height] = this.#room.map((length) => Math.floor(length * devicePixelRatio));
    const wanted = [skin, width, height];
    if (!width || !height) return undefined;
    if (wanted.every((value, index) => value === this.#madeFor[index])) return this.look;
    const look = (this.look = skin.look(width, height));
    this.#madeFor = wanted;
    this.canvas.width = look.width;
    this.canvas.height = look.height;
    this.canvas.style.width = `${(look.width * look.scale) / devicePixelRatio}px`;
    this.canvas.style.height = `${(look.height * look.scale) / devicePixelRatio}px`;
    return look;
  }
}
