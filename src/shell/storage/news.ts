import { onPageChange } from '../page/page-changes.js';

const CHANNEL = 'parlour-dailies';

/** Tells this and other tabs that a daily game's result, or an import, has been stored. */
export function spreadNews(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** Calls back on such news, and when the page is back in sight. */
export function watchDailies(signal: AbortSignal, callback: () => void): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.addEventListener('message', () => callback());
  signal.addEventListener('abort', () => channel.close());
  onPageChange(signal, (isLeft) => isLeft || callback());
}
