import type { Keeper } from './keeper.js';
import { pageWide } from './page-wide.js';
import type { Shell } from './shell.js';
import { storageEvents } from './storage/database.js';

/** Follows what happens to the page and its storage, until the signal ends. */
export function watchPage(shell: Shell, keeper: Keeper, signal: AbortSignal): void {
  const { flow, element } = shell;
  const on = (target: EventTarget, type: string, listener: (event: Event) => void): void =>
    target.addEventListener(type, listener, { signal });
  const leave = (): void => {
    flow.interrupt();
    keeper.flush();
  };
  on(window, 'pagehide', leave);
  on(document, 'visibilitychange', () => {
    keeper.syncClock();
    if (document.hidden) leave();
    else void keeper.takeUpNewer();
  });
  on(element, 'focusout', () => shell.keyboard.releaseAll());
  on(pageWide.events, 'messages', () => shell.requestUpdate());
  const languageWatch = new MutationObserver(() => shell.requestUpdate());
  languageWatch.observe(document, { subtree: true, attributeFilter: ['lang'] });
  signal.addEventListener('abort', () => languageWatch.disconnect());
  if (!element.persist) return;
  on(storageEvents, 'closed', () => keeper.save());
  on(storageEvents, 'opened', () =>
    element.reopen(shell.session.underway ? shell.session : undefined),
  );
  on(pageWide.events, 'replaced', (event) => {
    if (shell.prefix.startsWith((event as CustomEvent<string>).detail)) element.reopen();
  });
}
