/** The last that a page is sure to hear: a phone ends a hidden one without notice. */
export const PAGE_CHANGES = ['pagehide', 'visibilitychange'];

/** Tells when the page is left or hidden, and when it is back in sight. */
export function onPageChange(signal: AbortSignal, listener: (isLeft: boolean) => unknown): void {
  for (const type of PAGE_CHANGES) {
    const tell = (): unknown => listener(type === 'pagehide' || document.hidden);
    addEventListener(type, tell, { signal, capture: true });
  }
}
