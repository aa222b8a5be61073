/** Replaced by the build with the tags of all games. */
declare const PARLOUR_TAGS: string[];

export const TAGS = PARLOUR_TAGS;

/** Editors that strip unknown tags keep `<div data-parlour="qombi-game" data-timed>`. */
function fillPlaceholder(placeholder: HTMLElement): void {
  const name = placeholder.dataset.parlour!.replace(/[^a-z-]/gi, '').toLowerCase();
  const tag = TAGS.find((known) => known === name);
  if (!tag || placeholder.querySelector(tag)) return;
  const game = document.createElement(tag);
  for (const { name: attribute, value } of placeholder.attributes) {
    // A placeholder's author may not write script, so no `data-onclick` or `data-style` for them.
    const option = /^data-(?!on|style|parlour)([a-z][a-z-]*)$/.exec(attribute)?.[1];
    if (option) game.setAttribute(option, value);
  }
  placeholder.append(game);
}

/** Fills placeholders and calls `onChange`, now and whenever the page gains nodes. */
export function watchDocument(onChange?: () => void): void {
  const scan = (): void => {
    document.querySelectorAll<HTMLElement>('[data-parlour]').forEach(fillPlaceholder);
    onChange?.();
  };
  const gainsElement = ({ addedNodes }: MutationRecord): boolean =>
    [...addedNodes].some((node) => node.nodeType === Node.ELEMENT_NODE);
  new MutationObserver((changes) => changes.some(gainsElement) && scan()).observe(document, {
    childList: true,
    subtree: true,
  });
  scan();
}
