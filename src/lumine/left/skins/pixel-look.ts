import { range } from '../../../core/lists.js';
import type { Picture } from '../../formats/pictures/picture.js';
import type { SkinParts } from '../../formats/skin/inspect.js';
import {
  DIGIT_SPACING,
  PLACES,
  SCREEN,
  TILE,
  tileOf,
  WELL,
  type TileGroup,
} from '../../formats/skin/layout.js';
import { levelOf } from '../../rules/left/pace.js';
import { BOMB, HEIGHT, LIGHT, MARKED, SWEPT } from '../../rules/left/well.js';
import type { Context, Look } from './skin.js';

/** A block that only a bomb has marked is drawn as the middle of a large BLAWK. */
const ALL_CORNERS = 15;
const LEAST_FILLED = 0.88;

export function canvasOf({ width, height, data }: Picture): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')!.putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

/** A whole multiple keeps all pixels the same size. It is given up where it would waste much room. */
function scaleFor(width: number, height: number): number {
  const fit = Math.min(width / SCREEN.width, height / SCREEN.height);
  return Math.floor(fit) < fit * LEAST_FILLED ? fit : Math.floor(fit);
}

/** The look of a skin from files: 240×160 pixels, which the browser enlarges without smoothing. */
export function pixelLook(parts: SkinParts, width: number, height: number): Look {
  const [backdrop, sheet] = [parts.background, parts.sheet].map(canvasOf);
  const drawTile = (
    context: Context,
    group: TileGroup,
    index: number,
    left: number,
    top: number,
  ): void => {
    const { x, y } = tileOf(group, index);
    context.drawImage(sheet, x, y, TILE, TILE, left, top, TILE, TILE);
  };
  const drawNumber = (context: Context, value: number, end: { x: number; y: number }): void => {
    for (const [place, digit] of [...String(value)].reverse().entries()) {
      drawTile(context, 'digits', Number(digit), end.x - (place + 1) * DIGIT_SPACING, end.y);
    }
  };
  const middleOf = (group: TileGroup): string => {
    const { x, y } = tileOf(group, 0);
    const at = ((y + TILE / 2) * parts.sheet.width + x + TILE / 2) * 4;
    return `rgb(${parts.sheet.data.subarray(at, at + 3).join()})`;
  };
  return {
    width: SCREEN.width,
    height: SCREEN.height,
    scale: scaleFor(width, height),
    cell: TILE,
    left: WELL.x,
    top: WELL.y,
    previews: PLACES.previews,
    sparks: [middleOf('dark'), middleOf('light')],
    background(context, state) {
      context.drawImage(backdrop, 0, 0);
      drawNumber(context, state.score, PLACES.score);
      drawNumber(context, levelOf(state), PLACES.level);
    },
    block(context, block, corners, x, y) {
      if (block & SWEPT) drawTile(context, 'swept', block & LIGHT, x, y);
      else
        drawTile(
          context,
          block & LIGHT ? 'light' : 'dark',
          corners || (block & MARKED ? ALL_CORNERS : 0),
          x,
          y,
        );
      if (block & BOMB) drawTile(context, 'bomb', 0, x, y);
    },
    barStart: 0,
    bar(context, x, count) {
      for (const row of range(HEIGHT))
        drawTile(context, 'bar', row % 2, x - TILE, WELL.y + row * TILE);
      if (count) drawNumber(context, count, { x, y: WELL.y - TILE });
    },
  };
}
