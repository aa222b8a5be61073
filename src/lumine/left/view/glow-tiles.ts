import type { Block } from '../../rules/left/types.js';
import { BOMB, LIGHT, MARKED, SWEPT } from '../../rules/left/well.js';
import type { Context } from '../skins/skin.js';

/** Colours as `#rrggbb`. */
export interface Palette {
  light: string;
  dark: string;
  rim: string;
  bar: string;
}

/** Each edge as a rectangle in a unit square, after the corners of a BLAWK that hide it. */
const EDGES = [
  [0b0011, 0, 0, 1, 0.07],
  [0b1100, 0, 0.93, 1, 0.07],
  [0b0101, 0, 0, 0.07, 1],
  [0b1010, 0.93, 0, 0.07, 1],
];

function square(
  context: Context,
  inset: number,
  radius: number,
  fill: string | CanvasGradient,
): void {
  context.fillStyle = fill;
  context.beginPath();
  context.roundRect(inset, inset, 1 - 2 * inset, 1 - 2 * inset, radius);
  context.fill();
  context.shadowBlur = 0;
}

function paintBomb(context: Context, ink: string): void {
  context.translate(0.5, 0.5);
  context.rotate(Math.PI / 4);
  context.fillStyle = context.strokeStyle = ink;
  context.lineWidth = 0.06;
  context.fillRect(-0.11, -0.11, 0.22, 0.22);
  context.strokeRect(-0.22, -0.22, 0.44, 0.44);
}

/** Light blocks are solid and dark ones hollow, so that they differ in shape and brightness too. */
export function paintTile(context: Context, palette: Palette, block: Block, corners: number): void {
  const { light, dark, rim } = palette;
  const isLight = block & LIGHT;
  context.shadowColor = isLight ? `${light}88` : `${rim}88`;
  if (block & (MARKED | SWEPT)) {
    context.globalAlpha = block & SWEPT ? 0.4 : 1;
    square(context, 0, 0, isLight ? light : dark);
    square(context, isLight ? 0.1 : 0.36, 0.08, isLight ? '#fffa' : rim);
    context.globalAlpha = 1;
    context.fillStyle = block & SWEPT ? palette.bar : '#fff';
    for (const [hiddenBy, x, y, width, height] of EDGES) {
      if (!(corners & hiddenBy)) context.fillRect(x, y, width, height);
    }
  } else {
    const sheen = context.createLinearGradient(0, 0, 0.4, 1);
    sheen.addColorStop(0, isLight ? '#fffc' : '#fff2');
    sheen.addColorStop(0.7, '#fff0');
    square(context, 0.05, 0.16, isLight ? light : rim);
    if (!isLight) square(context, 0.13, 0.1, dark);
    square(context, 0.13, 0.1, sheen);
  }
  if (block & BOMB) paintBomb(context, isLight ? dark : '#fff');
}
