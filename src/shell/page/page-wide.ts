import type { Message } from '../../core/languages.js';

export type { Message };

interface PageWide {
  /** Registered messages, by language. */
  messages: Record<string, Record<string, Message> | undefined>;
  /** The games that the page has defined itself, by name. */
  ownGames: Map<string, unknown>;
  /** Sends `messages` and `defined` when those two grow. */
  events: EventTarget;
}

/**
 * What the host registers for all its games. It is global since `parlour.all.js` and a host's own
 * bundle each bring a shell that `kit.js` cannot import.
 */
export const pageWide: PageWide = ((globalThis as Record<symbol, PageWide | undefined>)[
  Symbol.for('parlour page')
] ??= { messages: {}, ownGames: new Map(), events: new EventTarget() });
