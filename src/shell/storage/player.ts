import { fingerprint } from '../../core/hash.js';
import type { Player } from './keys.js';

/** What a host says of who is playing. */
export interface PlayerAttributes {
  storageKey?: string;
  token?: string;
  playerName?: string;
}

/** Only a server can check a token. One that cannot even be read is still nobody else's. */
function accountOf(token: string): string {
  try {
    const claims = atob(token.split('.')[1].replaceAll('-', '+').replaceAll('_', '/'));
    const { iss = '', sub } = JSON.parse(claims);
    // Two users would share a number that has lost digits.
    return sub > 2 ** 53 - 1 && typeof sub === 'number'
      ? fingerprint(token)
      : JSON.stringify([`${iss}`, `${sub}`]);
  } catch {
    return fingerprint(token);
  }
}

/** The one place that decides whose data is shown, stored and sent. */
export function playerNamed({ storageKey: key = '', token, playerName }: PlayerAttributes): Player {
  return token ? { key, account: accountOf(token) } : { key, name: playerName };
}

/** An element heeds a token and a name only if it has a server. */
export function playerOf(element: PlayerAttributes & { server?: string }): Player {
  return playerNamed(element.server ? element : { storageKey: element.storageKey });
}
