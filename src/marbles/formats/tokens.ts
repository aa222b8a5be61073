import { quote } from '../../core/checks.js';
import { FormatError } from '../../core/format-error.js';

export function refuseLevelset(line: number | undefined, reason: string): never {
  throw new FormatError('bad-levelset', reason, line);
}

/** A tag such as `map` or `/map`, in lower case, or else an entry without its `;`. */
export interface Token {
  line: number;
  tag?: string;
  entry: string;
}

/** In turn: a line's end, a comment, a tag, and an entry with its semicolon if it has one. */
const PIECE =
  /[^\S\n]*(?:\n|$)|[^\S\n]*\((?:[^()]|\([^()]*\))*(\)?)|[^\S\n]*<([^<>\n]*)>|([^;\n]*)(;?)/y;

export function* tokensOf(text: string): Generator<Token, void> {
  const pieces = new RegExp(PIECE);
  let line = 1;
  while (pieces.lastIndex < text.length) {
    const [piece, commentEnd, tag, entry, semicolon] = pieces.exec(text)!;
    if (commentEnd === '') refuseLevelset(line, 'The comment is never closed.');
    if (semicolon === '') {
      const isCutOff = pieces.lastIndex === text.length && line > 1;
      const cause = isCutOff ? 'The set breaks off at' : 'A ";" is missing after';
      refuseLevelset(line, `${cause} ${quote(entry)}.`);
    }
    if (tag !== undefined) yield { line, tag: tag.replace(/\s/g, '').toLowerCase(), entry: '' };
    if (semicolon) yield { line, entry };
    line += piece.split('\n').length - 1;
  }
}
