import type { ErrorCode } from '../core/errors.js';

/** Tells the host of a problem, as a game does. */
export function reportTo(host: HTMLElement, game: string, code: ErrorCode, message: string): void {
  const detail = { game, score: 0, practice: false, code, message };
  console.warn(`<${host.localName}>: ${message}`);
  host.dispatchEvent(new CustomEvent('game-error', { detail, bubbles: true, composed: true }));
}
