/**
 * Call this before a render, and what it gives after it. If the render removed the focused
 * control, the focus goes to the cover or the board instead of to the top of the page.
 */
export function keepFocus(root: ShadowRoot): () => void {
  const focused = root.activeElement;
  return () => {
    if (!focused || (focused.isConnected && !focused.closest('[inert]'))) return;
    focusBoard(root);
  };
}

export function focusBoard(root: ShadowRoot): void {
  const target = ['dialog[open]:last-of-type', '.cover button', '[data-focus]', '.frame']
    .map((selector) => root.querySelector<HTMLElement>(selector))
    .find(Boolean);
  target?.focus({ preventScroll: true });
}
