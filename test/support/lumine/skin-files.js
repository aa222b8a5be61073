import { inspectSkin } from '../../../src/lumine/formats/skin/inspect.ts';
import { findSkins } from '../../../src/lumine/formats/skin/lskin.ts';

export const SKINS = '/gallery/public/skins';
export const bytesAt = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());
export const fileAt = async (path) =>
  new File([await bytesAt(`${SKINS}/${path}`)], path.split('/').at(-1));
export const partsAt = async (url) =>
  (await inspectSkin(findSkins(new Map([['skin', await bytesAt(url)]]))[0])).parts;

export function drop(target, files) {
  const event = new Event('drop', { bubbles: true, composed: true, cancelable: true });
  target.dispatchEvent(Object.assign(event, { dataTransfer: { types: ['Files'], files } }));
}
