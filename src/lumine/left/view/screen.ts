import { COLUMN_LENGTH, tempoOf } from '../../rules/left/pace.js';
import { halvesOf } from '../../rules/left/piece.js';
import { blawksOfPass } from '../../rules/left/sweeper.js';
import type { LumineLeftState, Pattern, Well } from '../../rules/left/types.js';
import { HEIGHT, isBlawk, MARKED, WIDTH } from '../../rules/left/well.js';
import type { Context, Look, Skin } from '../skins/skin.js';
import { Layer } from './layer.js';

/** In cells: the room around a piece for its glow, and behind and ahead of the bar. */
const MARGIN = { piece: 0.5, trail: 4, ahead: 1 };

/** What moves between two states. Times are in ticks, with their fraction. */
export interface Motion {
  isMoving(time: number): boolean;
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

function topOf({ top, cell }: Look, row: number): number {
  return Math.round(top + (HEIGHT - 1 - row) * cell);
}

function paintWell(
  context: Context,
  look: Look,
  state: LumineLeftState,
  time: number,
  motion?: Motion,
): void {
  const { well, next } = state;
  look.background(context, state);
  for (const [x, column] of well.entries()) {
    for (const [y, block] of column.entries()) {
      const lift = motion?.liftOf(x, y, time) ?? 0;
      const corners = block & MARKED ? cornersOf(well, x, y) : 0;
      look.block(context, block, corners, look.left + x * look.cell, topOf(look, y + lift));
    }
  }
  for (const [place, pattern] of next.entries())
    paintPattern(context, look, pattern, ...look.previews[place]);
  motion?.paint(context, look, time);
}

/**
 * The well, the piece and the bar, each on a canvas of its own, so that most frames paint nothing.
 * They have as many pixels as the device, or those of a pixel skin.
 */
export class Screen {
  look: Look | undefined;
  motion: Motion | undefined;
  readonly scene = document.createElement('div');
  readonly #track = document.createElement('div');
  readonly #well = new Layer();
  readonly #guide = new Layer();
  readonly #piece = new Layer();
  readonly #bar = new Layer();
  #room = [0, 0];
  #madeFor: unknown[] = [];

  constructor() {
    this.scene.className = 'scene';
    this.#track.append(this.#bar.canvas);
    this.scene.append(this.#well.canvas, this.#guide.canvas, this.#track, this.#piece.canvas);
  }

  /** The room is in CSS pixels. */
  resize(width: number, height: number): void {
    this.#room = [width, height];
  }

  /** `fraction` is the part of the next tick that has passed. */
  draw(skin: Skin, state: LumineLeftState, fraction: number): void {
    const look = this.#fit(skin);
    if (!look) return;
    const { well, next, score } = state;
    const time = state.ticks + fraction;
    const motion = this.motion?.isMoving(time) ? this.motion : undefined;
    this.#well.show([well, next, skin.id === 'own' && score, motion && time], (context) =>
      paintWell(context, look, state, time, motion),
    );
    this.#drawPiece(look, state);
    this.#drawBar(look, state, fraction);
  }

  #drawPiece(look: Look, { piece, over }: LumineLeftState): void {
    const margin = Math.ceil(MARGIN.piece * look.cell);
    const left = look.left + piece.x * look.cell;
    this.#guide.show([over], (context) => over || look.guide?.(context, 0));
    this.#guide.moveTo(left);
    this.#piece.show(
      [piece.blocks, over],
      (context) => over || paintPattern(context, look, piece.blocks, margin, margin),
    );
    this.#piece.moveTo(left - margin, topOf(look, piece.y + 1) - margin);
  }

  #drawBar(look: Look, state: LumineLeftState, fraction: number): void {
    const { cell, left, barStart } = look;
    const trail = MARGIN.trail * cell;
    const columns = Math.min(WIDTH, (state.bar + fraction * tempoOf(state)) / COLUMN_LENGTH);
    this.#bar.show([state.well, state.passBlawks], (context) =>
      look.bar(context, trail, blawksOfPass(state)),
    );
    this.#bar.moveTo(Math.floor(left + columns * cell) - trail - barStart);
  }

  #fit(skin: Skin): Look | undefined {
    const [width, height] = this.#room.map((length) => Math.floor(length * devicePixelRatio));
    const wanted = [skin, width, height];
    if (!width || !height) return undefined;
    if (wanted.every((value, index) => value === this.#madeFor[index])) return this.look;
    this.#madeFor = wanted;
    this.#arrange((this.look = skin.look(width, height)));
    return this.look;
  }

  #arrange({ width, height, cell, scale, barStart }: Look): void {
    const unit = scale / devicePixelRatio;
    const piece = 2 * (cell + Math.ceil(MARGIN.piece * cell));
    Object.assign(this.scene.style, { width: `${width * unit}px`, height: `${height * unit}px` });
    this.#track.style.left = `${barStart * unit}px`;
    this.#well.resize(width, height, unit);
    this.#guide.resize(2 * cell, height, unit);
    this.#piece.resize(piece, piece, unit);
    this.#bar.resize((MARGIN.trail + MARGIN.ahead) * cell, height, unit);
  }
}
