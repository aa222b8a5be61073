import { decodeImage } from '../formats/pictures/decode-image.js';
import { canvasOf } from '../left/skins/pixel-look.js';

/** Larger pictures are halved until they are no larger, which also keeps them smooth in every browser. */
const LONGEST_SIDE = 1920;

export interface OpenPicture {
  image: HTMLCanvasElement;
  /** Whether the game itself reads its format. */
  isNative: boolean;
}

function drawnAt(source: CanvasImageSource, width: number, height: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')!.drawImage(source, 0, 0, width, height);
  return canvas;
}

/** Only an image element draws SVG, and only if it is told the type. */
async function drawVector(bytes: Uint8Array<ArrayBuffer>): Promise<HTMLCanvasElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const [width, height] = [image.naturalWidth || 300, image.naturalHeight || 200];
  const scale = LONGEST_SIDE / Math.max(width, height);
  return drawnAt(image, Math.ceil(width * scale), Math.ceil(height * scale));
}

async function decodeInBrowser(bytes: Uint8Array<ArrayBuffer>): Promise<HTMLCanvasElement> {
  const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => undefined);
  if (!bitmap) return drawVector(bytes);
  let image: ImageBitmap | HTMLCanvasElement = bitmap;
  do {
    const part: number = Math.max(image.width, image.height) > LONGEST_SIDE ? 2 : 1;
    image = drawnAt(image, Math.ceil(image.width / part), Math.ceil(image.height / part));
  } while (Math.max(image.width, image.height) > LONGEST_SIDE);
  bitmap.close();
  return image;
}

/** Reads what the game reads, and whatever else the browser can show. Gives undefined for anything else. */
export async function openPicture(bytes: Uint8Array): Promise<OpenPicture | undefined> {
  try {
    return { image: canvasOf(decodeImage(bytes)), isNative: true };
  } catch {
    const image = await decodeInBrowser(new Uint8Array(bytes)).catch(() => undefined);
    return image && { image, isNative: false };
  }
}
