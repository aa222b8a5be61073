import { pathOf, type Player } from '../shell/storage/keys.js';
import { playerNamed, type PlayerAttributes } from '../shell/storage/player.js';
import { Account, type AccountUser } from './account.js';
import type { Credentials } from './identity.js';

interface Shared {
  account: Account;
  ending: AbortController;
}

const accounts = new Map<string, Shared>();

/** Each element that stores nothing is a player of its own. */
function shelfFor({ memory }: Player): Map<string, Shared> {
  return memory ? new Map() : accounts;
}

function join(credentials: Credentials, user: AccountUser, signal: AbortSignal): Account {
  const { server, player, token, playerName } = credentials;
  const [shelf, key] = [
    shelfFor(player),
    JSON.stringify([server, pathOf(player), player.key, token, playerName]),
  ];
  if (!shelf.has(key)) {
    const ending = new AbortController();
    shelf.set(key, { account: new Account(credentials, ending.signal), ending });
  }
  const { account, ending } = shelf.get(key)!;
  const leave = (): void => {
    account.users.delete(user);
    // An element that opens anew is back in a moment, and what is being sent goes on meanwhile.
    setTimeout(() => {
      if (account.users.size || shelf.get(key)?.account !== account) return;
      shelf.delete(key);
      ending.abort();
    });
  };
  account.users.add(user);
  if (signal.aborted) leave();
  else signal.addEventListener('abort', leave);
  void account.ready.then(() => user.changed());
  return account;
}

/** Keeps an element with the account that its attributes name. */
export class AccountUse {
  account!: Account;
  readonly #server: string;
  readonly #player: Player;
  readonly #user: AccountUser;
  #following: { key: string; connection: AbortSignal; ending: AbortController } | undefined;

  constructor(server: string, player: Player, user: AccountUser) {
    this.#server = server;
    this.#player = player;
    this.#user = user;
  }

  /** Gives whether the account is another now. Attributes that have gone on to another player are not this one's. */
  follow(attributes: PlayerAttributes, connection = AbortSignal.abort()): boolean {
    const isOurs = pathOf(playerNamed(attributes)) === pathOf(this.#player);
    if (!isOurs && this.#following) return false;
    const { token, playerName } = isOurs ? attributes : ({} as PlayerAttributes);
    const key = JSON.stringify([token, playerName]);
    const before = this.#following;
    if (key === before?.key && (connection === before.connection || connection.aborted))
      return false;
    before?.ending.abort();
    const ending = new AbortController();
    this.#following = { key, connection, ending };
    const credentials = { server: this.#server, player: this.#player, token, playerName };
    this.account = join(credentials, this.#user, AbortSignal.any([connection, ending.signal]));
    return true;
  }
}
