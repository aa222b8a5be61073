import { range } from '../../../core/lists.js';
import { MANY_BLAWKS } from '../../rules/left/sweeper.js';
import { HEIGHT, WIDTH } from '../../rules/left/well.js';
import type { Context, Look } from '../skins/skin.js';
import { paintTile, type Palette } from './glow-tiles.js';

type Frame = Pick<Look, 'width' | 'height' | 'cell' | 'left' | 'top' | 'previews'>;

/** The cells that the screen needs, with the pieces to come beside the well or above it. */
const BESIDE = { across: WIDTH + 3.1, down: HEIGHT + 2.3 };
const ABOVE = { across: WIDTH + 0.2, down: HEIGHT + 4.7 };
/** The count from which the bar gets no brighter. */
const FULL_CHARGE = 12;

/** Takes the shape that leaves the cells larger. */
function arrange(roomAcross: number, roomDown: number): Frame {
  const fit = ({ across, down }: typeof BESIDE): number =>
    Math.min(roomAcross / across, roomDown / down);
  const isBeside = fit(BESIDE) > fit(ABOVE);
  const shape = isBeside ? BESIDE : ABOVE;
  const cell = Math.max(1, Math.floor(fit(shape)));
  const width = Math.min(roomAcross, Math.ceil((shape.across + 1) * cell));
  const height = Math.ceil(shape.down * cell);
  const left = Math.round((width - (WIDTH - (isBeside ? 2.6 : 0)) * cell) / 2);
  const top = height - Math.ceil((HEIGHT + 0.15) * cell);
  const previews = range(3).map((place): [number, number] =>
    isBeside
      ? [left - Math.round(2.6 * cell), top + Math.round(place * 2.6 * cell)]
      : [left + Math.round((7 - place * 2.6) * cell), top - Math.round(4.4 * cell)],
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

/** The flag that rides on the bar and counts the squares of this pass. */
function paintCount(context: Context, { cell, top }: Frame, x: number, count: number): void {
  const height = cell * (count < MANY_BLAWKS ? 0.9 : 1.25);
  const width = height * (0.6 + 0.5 * String(count).length);
  context.beginPath();
  context.roundRect(x - width + cell / 24, top - height, width, height, [
    cell / 4,
    cell / 4,
    0,
    cell / 4,
  ]);
  context.fill();
  context.fillStyle = '#04060f';
  context.font = `800 ${height * 0.78}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.fillText(String(count), x - width / 2 + cell / 24, top - height * 0.22);
}

/** Its trail grows longer and brighter with each square that it sweeps. */
function paintBar(context: Context, frame: Frame, colour: string, x: number, count: number): void {
  const { cell, top } = frame;
  const charge = Math.min(1, count / FULL_CHARGE);
  const length = (2 + 2 * charge) * cell;
  const trail = context.createLinearGradient(x - length, 0, x, 0);
  trail.addColorStop(0, `${colour}00`);
  trail.addColorStop(1, colour + Math.round(0x55 + 0x50 * charge).toString(16));
  context.fillStyle = trail;
  context.fillRect(x - length, top, length, HEIGHT * cell);
  context.fillStyle = colour;
  context.fillRect(x - cell / 24, top, (cell / 12) * (1 + charge), HEIGHT * cell);
  if (count) return paintCount(context, frame, x, count);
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
    background: (context) => paintWell(context, frame, palette),
    guide(context, x) {
      context.fillStyle = '#ffffff14';
      context.fillRect(x, top, 2 * cell, HEIGHT * cell);
    },
    block(context, block, corners, x, y) {
      context.drawImage(
        (tiles[block * 16 + corners] ??= makeTile(block, corners)),
        x - halo,
        y - halo,
      );
    },
    barStart: left,
    bar: (context, x, count) => paintBar(context, frame, palette.bar, x, count),
  };
}
