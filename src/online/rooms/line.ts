import { onPageChange } from '../../shell/page/page-changes.js';
import type { OnlineBase } from '../online-base.js';
import type { ClientOwner, RoomClient } from './client.js';

/** How a page reaches a room. */
export function lineTo(base: OnlineBase, id: string): Pick<ClientOwner, 'dial' | 'probe'> {
  const path = `rooms/${encodeURIComponent(id)}`;
  return {
    dial: () => new WebSocket(base.server.replace(/^http/, 'ws') + path),
    probe: () => base.account.identity.callAnonymously(path, { expect: () => false }),
  };
}

/** Has a client catch up when the page wakes, and hang up when it goes. */
export function followPage(signal: AbortSignal, client: () => RoomClient | undefined): void {
  const [check, disconnect] = [(): void => client()?.check(), (): void => client()?.disconnect()];
  onPageChange(signal, (isLeft) => isLeft || check());
  addEventListener('online', check, { signal });
  // A page that the browser keeps for its Back button would otherwise seem to be there.
  addEventListener('pagehide', disconnect, { signal });
  addEventListener('pageshow', check, { signal });
  signal.addEventListener('abort', disconnect);
}
