/** Text with `{name}` placeholders, or one such text for each plural form of `{count}`. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

interface PageWide {
  /** Registered messages, by language. */
  messages: Record<string, Record<string, Message> | undefined>;
  /**
   * - `messages`: some were registered.
   * - `answered`: a transaction has succeeded.
   * - `replaced`: the data under the path `detail` was imported or cleared.
   * - `closed`: the browser ended a connection to the database.
   * - `upgraded <tag>`: there is a new successor.
   * - `defined`: the page has made a game of its own.
   */
  events: EventTarget;
  /** Settles when the transactions so far have ended. */
  transactions: Promise<void>;
  /** The element of a newer build, by tag, once the site has replaced this build's files. */
  successors: Record<string, unknown>;
  /** Trusted Types lets a page create a policy only once. */
  policies: Record<string, unknown>;
  /** What a game keeps for the whole page, by a name of its own. */
  kept: Record<string, unknown>;
}

const holder = globalThis as Record<symbol, Partial<PageWide> | undefined>;
const shared = (holder[Symbol.for('parlour')] ??= {});

/** What all games on a page share. Each script in `dist/cdn/` has its own copy of the shell. */
export const pageWide: PageWide = Object.assign(shared, {
  messages: {},
  events: new EventTarget(),
  transactions: Promise.resolve(),
  successors: {},
  policies: {},
  kept: {},
  ...shared,
});

/** One value for the whole page, whichever script asks first. */
export function keptForPage<Value>(name: string, first: Value): Value {
  return (pageWide.kept[name] ??= first) as Value;
}
