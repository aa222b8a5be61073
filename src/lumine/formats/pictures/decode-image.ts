import { hasSignature, Reader, type Bytes } from '../reader.js';
import { decodeBmp } from './bmp.js';
import { decodePcx } from './pcx.js';
import type { Picture } from './picture.js';
import { decodePng, PNG_SIGNATURE } from './png.js';
import { decodeTga, looksLikeTga } from './tga.js';

const DECODERS = { BMP: decodeBmp, PCX: decodePcx, PNG: decodePng, TGA: decodeTga };

/** A TGA file may start as a PCX does, but then its second byte is 0 or 1 and its fourth 0. */
function pictureFormatOf(bytes: Uint8Array): keyof typeof DECODERS | undefined {
  if (hasSignature(bytes, PNG_SIGNATURE)) return 'PNG';
  if (hasSignature(bytes, 'BM')) return 'BMP';
  if (bytes[0] === 10 && bytes[1] <= 5 && bytes[2] <= 1 && [1, 2, 4, 8].includes(bytes[3]))
    return 'PCX';
  return looksLikeTga(bytes) ? 'TGA' : undefined;
}

/** Reads a BMP, PCX, TGA or PNG picture, telling the format from the bytes. */
export function decodeImage(source: Bytes): Picture {
  const unknown = new Reader(source, 'bad-image', 'picture');
  const format = pictureFormatOf(unknown.bytes) ?? unknown.fail('is no BMP, PCX, TGA or PNG');
  return DECODERS[format](new Reader(unknown.bytes, 'bad-image', format));
}
