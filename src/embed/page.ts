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
