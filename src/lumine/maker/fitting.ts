import { encodePng } from '../formats/pictures/encode-png.js';
import type { Area } from '../formats/pictures/picture.js';
import { SCREEN, WELL } from '../formats/skin/layout.js';
import type { FileKey } from '../formats/skin/lspec.js';
import type { OpenPicture } from './open-picture.js';

export type PictureKey = Exclude<FileKey, 'Music'>;

/** Which part of a picture is used. `x` and `y` run from 0 to 1, across all that does not fit. */
export interface Fit {
  zoom: number;
  x: number;
  y: number;
  /** Whether the well is darkened and outlined, so that blocks show on any picture. */
  marksWell: boolean;
}

export const SIZES: Record<PictureKey, Area> = { BG: SCREEN, InnerBG: WELL, PF: WELL };

/** Whether the game takes the file as it is. */
export function isReady(key: PictureKey, { image, isNative }: OpenPicture): boolean {
  const hasSize = ({ width, height }: Area): boolean =>
    image.width === width && image.height === height;
  return isNative && [SIZES[key], SCREEN].some(hasSize);
}

/** The largest part with the right shape, or with `zoom` a smaller one. */
export function cropOf(key: PictureKey, picture: OpenPicture, { zoom, x, y }: Fit): Area {
  const { image } = picture;
  const size = SIZES[key];
  if (isReady(key, picture) && image.width > size.width) return WELL;
  const scale = Math.min(image.width / size.width, image.height / size.height) / zoom;
  const [width, height] = [size.width * scale, size.height * scale];
  return { x: x * (image.width - width), y: y * (image.height - height), width, height };
}

/** The band above the well is darkened too, a little: the waiting piece and the score stand there. */
function markWell(context: CanvasRenderingContext2D, key: PictureKey): void {
  const { x, y, width, height } = key === 'BG' ? WELL : { ...WELL, x: 0, y: 0 };
  const inset = key === 'BG' ? -0.5 : 0.5;
  context.fillStyle = '#0005';
  context.fillRect(0, 0, SCREEN.width, y);
  context.fillStyle = '#000a';
  context.fillRect(x, y, width, height);
  context.strokeStyle = '#fff';
  context.strokeRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset);
}

/** Tiles are scaled without smoothing, which would spoil their transparent colour. */
export function paintFitted(
  canvas: HTMLCanvasElement,
  key: PictureKey,
  picture: OpenPicture,
  fit: Fit,
): CanvasRenderingContext2D {
  const { width, height } = SIZES[key];
  const context = Object.assign(canvas, { width, height }).getContext('2d')!;
  const crop = cropOf(key, picture, fit);
  context.imageSmoothingEnabled = key !== 'PF';
  context.imageSmoothingQuality = 'high';
  if (key !== 'PF') context.fillRect(0, 0, width, height);
  context.drawImage(picture.image, crop.x, crop.y, crop.width, crop.height, 0, 0, width, height);
  if (fit.marksWell) markWell(context, key);
  return context;
}

export function fittedPng(key: PictureKey, picture: OpenPicture, fit: Fit): Uint8Array {
  const context = paintFitted(document.createElement('canvas'), key, picture, fit);
  return encodePng(context.getImageData(0, 0, SIZES[key].width, SIZES[key].height));
}
