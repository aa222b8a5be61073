import { messageOf, ParlourError } from './errors.js';
import { decodeText } from './text.js';

/** Reads a JSON file in any encoding that `decodeText` knows. A fault is given with its line. */
export function parseJson(source: string | Uint8Array | ArrayBuffer, code: string): unknown {
  const text = decodeText(source);
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const place = position ? ` in line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new ParlourError(code, `The file is damaged or no JSON${place}.`);
  }
}
