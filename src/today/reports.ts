import type { ErrorCode } from '../core/errors.js';

/** What `game-open` tells. Without a `game`, it is a day of the archive. */
export interface OpenDetail {
  game: string | undefined;
  day: string;
  href: string;
}

/** False if the host has cancelled the event. */
export function mayOpen(host: HTMLElement, detail: OpenDetail): boolean {
  const options = { detail, bubbles: true, composed: true, cancelable: true };
  return host.dispatchEvent(new CustomEvent('game-open', options));
}

/** Tells the host of a problem, as a game does. */
export function reportTo(host: HTMLElement, game: string, code: ErrorCode, message: string): void {
  const detail = { game, score: 0, practice: false, code, message };
  console.warn(`<${host.localName}>: ${message}`);
  host.dispatchEvent(new CustomEvent('game-error', { detail, bubbles: true, composed: true }));
}

declare global {
  interface GlobalEventHandlersEventMap {
    'game-open': CustomEvent<OpenDetail>;
  }
}
