import { TAGS } from '../catalogue.js';

/** The tag for a name as people write it: `qombi`, `Qombi-Game`, or either in curly quotes. */
export function tagNamed(name: string): string | undefined {
  const word = name.replace(/[^a-z-]/gi, '').toLowerCase();
  return TAGS.find(
    (tag) =>
      tag === word ||
      tag === `parlour-${word}` ||
      tag.split('-')[0] === word.replace('cards', 'card'),
  );
}

/** Whoever writes the options may not be allowed script, so `onclick` and `style` are left out, and so is what would send a player's data unasked. */
export function createGame(tag: string, options: [name: string, value: string][]): HTMLElement {
  const game = document.createElement(tag);
  for (const [name, value] of options) {
    if (/^(?!on|style|parlour|token|player-?name)[a-z][a-z-]*$/.test(name))
      game.setAttribute(name, value);
  }
  return game;
}

/** Editors that strip unknown tags keep `<div data-parlour="qombi-game" data-timed>`. */
function fillPlaceholder(placeholder: HTMLElement): void {
  const tag = tagNamed(placeholder.dataset.parlour!);
  if (!tag || placeholder.querySelector(tag)) return;
  const options = [...placeholder.attributes].map(({ name, value }): [string, string] => [
    name.split(/^data-/)[1] ?? '',
    value,
  ]);
  placeholder.append(createGame(tag, options));
}

export function fillPlaceholders(): void {
  document.querySelectorAll<HTMLElement>('[data-parlour]').forEach(fillPlaceholder);
}
