import type { z } from 'zod';
import { LIMITS } from './limits.js';
import { Refused } from './refusal.js';

function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}

/** Comes before parsing, which takes up to a hundred bytes of memory for each `[` or `{}`. */
function checkExtent(text: string): void {
  let [depth, values] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = endOfString(text, at);
    else if (character === ',') values++;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') [depth, values] = [depth + 1, values + 1];
    if (depth > LIMITS.depth)
      throw new Refused(413, 'too-large', `The body may be nested ${LIMITS.depth} deep.`);
    if (values > LIMITS.values)
      throw new Refused(413, 'too-large', `The body may hold ${LIMITS.values} values.`);
  }
}

export function readJson<Shape>(text: string, shape: z.ZodType<Shape>): Shape {
  checkExtent(text);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refused(400, 'bad-request', 'The body is no JSON.');
  }
  return shape.parse(value);
}
