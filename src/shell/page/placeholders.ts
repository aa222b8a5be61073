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
function fillPlaceholder(placeholder: HTMLElement, tag: string | undefined): void {
  if (!tag || placeholder.querySelector(tag)) return;
  const options = [...placeholder.attributes].map(({ name, value }): [string, string] => [
    name.split(/^data-/)[1] ?? '',
    value,
  ]);
  placeholder.append(createGame(tag, options));
}

/** A name as people write it, in any case and in curly quotes. */
export function plainName(name: string): string {
  return name.replace(/[^a-z\d-]/gi, '').toLowerCase();
}

export function fillPlaceholders(tagNamed: (name: string) => string | undefined): void {
  for (const placeholder of document.querySelectorAll<HTMLElement>('[data-parlour]'))
    fillPlaceholder(placeholder, tagNamed(placeholder.dataset.parlour!));
}

/** Calls `scan` now, and whenever the page gains elements. */
export function watchDocument(scan: () => void): void {
  const gainsElement = ({ addedNodes }: MutationRecord): boolean =>
    [...addedNodes].some((node) => node instanceof Element);
  new MutationObserver((changes) => changes.some(gainsElement) && scan()).observe(document, {
    childList: true,
    subtree: true,
  });
  scan();
}
