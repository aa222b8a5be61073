export { readGbfs } from './gbfs.js';
export { decodeGsm } from './gsm.js';
export { decodeImage } from './pictures/decode-image.js';
export type { Picture } from './pictures/picture.js';
export { parseLspec, type Lspec } from './skin/lspec.js';
