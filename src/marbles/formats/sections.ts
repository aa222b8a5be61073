import { isIntegerIn, quote } from '../../core/checks.js';
import { refuseLevelset, type Token } from './tokens.js';

/** Reads what stands between a tag and its closing tag. */
export class Section {
  readonly name: string;
  readonly line: number;
  readonly #tokens: Generator<Token, void>;
  readonly #entries = new Map<string, Token>();

  constructor(tokens: Generator<Token, void>, { tag, line }: Token) {
    this.#tokens = tokens;
    this.name = tag!;
    this.line = line;
  }

  /** Notes the `key = value` entries, and yields the sections inside, which must be among `names`. */
  *children(...names: string[]): Generator<Section> {
    for (const token of this.#contents(names)) {
      if (token.tag) yield new Section(this.#tokens, token);
      else if (token.entry.trim()) this.#note(token);
    }
  }

  get keys(): string[] {
    return [...this.#entries.keys()];
  }

  rows(): Token[] {
    return [...this.#contents([])];
  }

  text(key: string): string | undefined {
    return this.#entries.get(key)?.entry;
  }

  lineOf(key: string): number {
    return this.#entries.get(key)?.line ?? this.line;
  }

  number(key: string, [least, most]: readonly [number, number]): number {
    const text = this.text(key) ?? refuseLevelset(this.line, `This <${this.name}> has no ${key}.`);
    if (isIntegerIn(+text, least, most) && /^\+?\d+$/.test(text)) return +text;
    const reason = `${key} is ${quote(text)}, but must be from ${least} to ${most}.`;
    return refuseLevelset(this.lineOf(key), reason);
  }

  #note({ entry, line }: Token): void {
    const [key, ...value] = entry.split('=');
    if (!value.length) refuseLevelset(line, `Expected "key = value", not ${quote(entry.trim())}.`);
    this.#entries.set(key.trim().toLowerCase(), { line, entry: value.join('=').trim() });
  }

  *#contents(names: string[]): Generator<Token> {
    let { line } = this;
    for (let token; (token = this.#tokens.next().value);) {
      if (token.tag === `/${this.name}`) return;
      if (token.tag !== undefined && !names.includes(token.tag)) {
        refuseLevelset(token.line, `<${token.tag.slice(0, 20)}> cannot stand in <${this.name}>.`);
      }
      line = token.line;
      yield token;
    }
    refuseLevelset(
      line,
      `The set breaks off: <${this.name}> of line ${this.line} is never closed.`,
    );
  }
}
