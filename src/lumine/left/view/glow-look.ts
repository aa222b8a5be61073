import { range } from '../../../core/lists.js';
import { HEIGHT, WIDTH } from '../../rules/left/well.js';
import type { Context, Look } from '../skins/skin.js';
import { paintTile, type Palette } from './glow-tiles.js';

type Frame = Pick<Look, 'width' | 'height' | 'cell' | 'left' | 'top' | 'previews'>;

/** The cells that the screen needs, with the pieces to come beside the well or above it. */
const BESIDE = { across: WIDTH + 6, down: HEIGHT + 2.4 };
const ABOVE = { across: WIDTH + 0.2, down: HEIGHT + 5 };
/** Room for the glow of the outermost blocks, in cells. */
const RIM = 0.8;

/** Takes the shape that leaves the cells larger. The canvas is no larger than that: each frame copies it. */
function arrange(roomAcross: number, roomDown: number): Frame {
  const fit = ({ across, down }: typeof BESIDE): number =>
    Math.min(roomAcross / across, roomDown / down);
  const isBeside = fit(BESIDE) > fit(ABOVE);
  const shape = isBeside ? BESIDE : ABOVE;
  const cell = Math.max(1, Math.floor(fit(shape)));
  const width = Math.min(roomAcross, Math.ceil((shape.across + RIM) * cell));
  const height = Math.min(roomDown, Math.ceil((shape.down + RIM) * cell));
  const left = Math.round((width - WIDTH * cell) / 2);
  const top = Math.round((height - (HEIGHT - (isBeside ? 2 : 4.7)) * cell) / 2);
  const previews = range(3).map((place): [number, number] =>
    isBeside
      ? [left - Math.round(2.7 * cell), top + Math.round(place * 2.6 * cell)]
      : [left + Math.round((7 - place * 2.6) * cell), top - Math.round(4.7 * cell)],
  );
  return { width, height, cell, left, top, previews };
}

function paintWell(context: Context, { cell, left, top }: Frame, { rim }: Palette): void {
  const line = Math.ceil(cell / 40);
  context.fillStyle = '#04060fe8';
  context.fillRect(left, top, WIDTH * cell, HEIGHT * cell);
  context.fillStyle = `${rim}30`;
  for (let x = 1; x < WIDTH; x++) context.fillRect(left + x * cell, top, line, HEIGHT * cell);
  for (let y = 1; y < HEIGHT; y++) context.fillRect(left, top + y * cell, WIDTH * cell, line);
  context.strokeStyle = rim;
  context.lineWidth = 2 * line;
  context.strokeRect(left - line, top - line, WIDTH * cell + 2 * line, HEIGHT * cell + 2 * line);
}

function paintBar(context: Context, { cell, left, top }: Frame, colour: string, x: number): void {
  const trail = context.createLinearGradient(x - 2 * cell, 0, x, 0);
  const from = Math.max(left, x - 2 * cell);
  trail.addColorStop(0, `${colour}00`);
  trail.addColorStop(1, `${colour}55`);
  context.fillStyle = trail;
  context.fillRect(from, top, x - from, HEIGHT * cell);
  context.fillStyle = colour;
  context.fillRect(x - cell / 24, top, cell / 12, HEIGHT * cell);
  context.beginPath();
  context.moveTo(x, top + cell / 8);
  context.lineTo(x - cell / 4, top - cell / 4);
  context.lineTo(x + cell / 4, top - cell / 4);
  context.fill();
}

/** The look of the built-in skins. Each tile is painted once, at the screen's own resolution. */
export function glowLook(palette: Palette, width: number, height: number): Look {
  const frame = arrange(width, height);
  const { cell, left, top } = frame;
  const halo = Math.ceil(cell / 3);
  const tiles: HTMLCanvasElement[] = [];
  const makeTile = (block: number, corners: number): HTMLCanvasElement => {
    const tile = document.createElement('canvas');
    tile.width = tile.height = cell + 2 * halo;
    const context = tile.getContext('2d')!;
    context.setTransform(cell, 0, 0, cell, halo, halo);
    context.shadowBlur = corners ? 0 : halo * 0.8;
    paintTile(context, palette, block, corners);
    return tile;
  };
  return {
    ...frame,
    scale: 1,
    sparks: [palette.rim, palette.light],
    background(context, { piece, over }) {
      paintWell(context, frame, palette);
      context.fillStyle = '#ffffff14';
      if (!over) context.fillRect(left + piece.x * cell, top, 2 * cell, HEIGHT * cell);
    },
    block(context, block, corners, x, y) {
      context.drawImage(
        (tiles[block * 16 + corners] ??= makeTile(block, corners)),
        x - halo,
        y - halo,
      );
    },
    bar: (context, x) => paintBar(context, frame, palette.bar, x),
  };
}
