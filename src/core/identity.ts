/** Options by name. One that is undefined is not set. */
export type Options = Record<string, unknown>;

/**
 * The options that tell one game from another, for its save and its streak. Those that are not set
 * are left out, and so are those that equal their `defaults`.
 */
export function identityOf(options: Options, defaults: Options = {}): Options {
  const differs = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && value !== defaults[name];
  return Object.fromEntries(Object.entries(options).filter(differs));
}

/** An identity as the end of a name: `?draw=3&seed=news`, or nothing for an empty one. */
export function queryOf(identity: Options): string {
  const pairs = Object.entries(identity).map(([name, value]) => [
    name,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  const query = new URLSearchParams(pairs);
  query.sort();
  return pairs.length ? `?${query}` : '';
}

function readValue(text: string): unknown {
  if (/^(on|off)$/.test(text)) return text === 'on';
  try {
    return JSON.parse(text || 'true');
  } catch {
    return text;
  }
}

/** Reads options as a person writes them: `draw=3&scoring=Vegas`. */
export function optionsOfQuery(query: string): Options {
  const pairs = [...new URLSearchParams(query.toLowerCase())];
  return Object.fromEntries(pairs.map(([name, text]) => [name.trim(), readValue(text.trim())]));
}

/** The values of these names in an element's properties. */
export function pickOptions(element: object, names: string[]): Options {
  return Object.fromEntries(names.map((name) => [name, (element as Options)[name]]));
}
