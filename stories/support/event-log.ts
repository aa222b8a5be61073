import { GAME_EVENTS } from '../../src/embed/frame-messages.js';

const MAX_LINES = 200;

/** A list of the events that a game sends, newest first. */
export function eventLog(game: HTMLElement): HTMLElement {
  const log = document.createElement('ol');
  log.hidden = true;
  log.tabIndex = 0;
  log.ariaLabel = 'Events';
  log.style.cssText = `height: 120px; margin: 12px 0 0; padding: 8px 12px; overflow: auto;
    list-style: none; border-radius: 10px; background: #1d2026; color: #d9e2e8;
    font: 12px/1.6 ui-monospace, monospace; white-space: pre`;
  for (const type of GAME_EVENTS) {
    game.addEventListener(type, (event) => {
      const line = document.createElement('li');
      const detail = JSON.stringify((event as CustomEvent).detail, (key, value) =>
        key === 'record' ? '…' : value,
      );
      line.textContent = `${event.type.padEnd(12)} ${detail}`;
      log.hidden = false;
      log.prepend(line);
      log.children[MAX_LINES]?.remove();
    });
  }
  return log;
}
