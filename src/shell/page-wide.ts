import type { Message } from './translation.js';

interface PageWide {
  /** Registered messages, by language. */
  messages: Record<string, Record<string, Message> | undefined>;
  /** `messages`: some were registered. `replaced`: an import or a reset changed the keys that start with `detail`. */
  events: EventTarget;
  /** Trusted Types lets a page create a policy only once. */
  workerPolicy?: { createScriptURL(url: string): string };
}

const holder = globalThis as Record<symbol, PageWide | undefined>;

/** What all games on a page share. Each script in `dist/cdn/` has its own copy of the shell. */
export const pageWide = (holder[Symbol.for('parlour')] ??= {
  messages: {},
  events: new EventTarget(),
});
