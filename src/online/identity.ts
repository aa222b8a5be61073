import { ParlourError } from '../core/errors.js';
import { cutName } from '../core/protocol/names.js';
import { uniqueId } from '../core/unique-id.js';
import type { Player } from '../shell/storage/keys.js';
import { Notes } from './notes.js';
import { reasonOf } from './refusal.js';
import { callServer, type Caller } from './server.js';

/** What the host says of the player. */
export interface Credentials {
  /** As `addressOf` gives it. */
  server: string;
  player: Player;
  token: string | undefined;
  playerName: string | undefined;
}

interface Profile {
  secret?: string;
  name?: string;
  /** Whether results may be sent. Undefined until the player has said. */
  agrees?: boolean;
  /** The signed-in user whose data this is. */
  owner?: string;
}

/** Who the player is to one server. */
export class Identity {
  readonly notes: Notes;
  readonly #credentials: Credentials;
  #profile: Profile = {};
  /** Undefined until the server has read the token. */
  #user: { id: string; name?: string } | undefined;

  constructor(credentials: Credentials) {
    this.#credentials = credentials;
    this.notes = new Notes(credentials.player, credentials.server);
  }

  get name(): string | undefined {
    return this.#hostsName ?? this.#profile.name;
  }

  get mayChooseName(): boolean {
    return !this.#hostsName;
  }

  /** Until the server has read the token, nobody knows whether it has a name. */
  get awaitsName(): boolean {
    return !!this.#credentials.token && !this.#user && this.agrees;
  }

  /** The host agrees for a player whom it names, until that player has deleted their data. */
  get agrees(): boolean {
    const { token, playerName } = this.#credentials;
    return this.#profile.agrees ?? !!(token || playerName);
  }

  /** Undefined for a guest who has never given a name. */
  get authorization(): string | undefined {
    const [{ token }, { secret }] = [this.#credentials, this.#profile];
    return token ? `Bearer ${token}` : secret && `Guest ${secret}`;
  }

  get #hostsName(): string | undefined {
    return this.#user?.name ?? (cutName(this.#credentials.playerName ?? '') || undefined);
  }

  readonly call: Caller = (path, call) =>
    callServer(this.#credentials.server + path, this.authorization, call);

  readonly callAnonymously: Caller = (path, call) =>
    callServer(this.#credentials.server + path, undefined, call);

  /** Reads what this and other tabs have stored. */
  async refresh(): Promise<void> {
    this.#profile = (await this.notes.read<Profile>('profile')) ?? {};
    if (this.#credentials.playerName && !this.authorization) await this.change({});
  }

  /** A guest has a secret from then on. */
  async change(changes: Profile): Promise<void> {
    const secret = uniqueId() + uniqueId() + uniqueId();
    this.#profile = await this.notes.update<Profile>('profile', (stored) => ({
      secret,
      ...stored,
      ...changes,
    }));
  }

  /** Asks the server once whose token it is. */
  async meetUser(): Promise<void> {
    if (!this.#credentials.token) return;
    this.#user ??= await this.call<{ id: string; name?: string }>('me', {
      expect: ({ id, name = '' }) => typeof id === 'string' && typeof name === 'string',
    });
  }

  /** Two people who sign in at one browser must not get each other's progress. */
  async checkOwner(): Promise<void> {
    await this.meetUser();
    if (!this.#user) return;
    if (!this.#profile.owner) await this.change({ owner: this.#user.id });
    if (this.#profile.owner === this.#user.id) return;
    throw new ParlourError(
      'bad-attribute',
      'The token is not that of the user whose data this browser holds. Give each user a storage-key.',
    );
  }

  /** A name that the server refuses is not kept. One that it cannot be asked about is. */
  async agree(name = this.name!): Promise<void> {
    await this.change({});
    await this.call('me', {
      method: 'PUT',
      body: { name },
      expect: (answer) => !!answer.name,
    }).catch((error: unknown) => {
      if (reasonOf(error)) throw error;
    });
    await this.change({ agrees: true, ...(this.mayChooseName && { name }) });
  }

  /** Nothing is sent again until the player agrees anew. */
  async withdraw(): Promise<void> {
    await this.call('me', { method: 'DELETE', expect: ({ deleted }) => deleted === true });
    await this.change({ agrees: false });
    await this.notes.update('receipts', () => ({}));
  }
}
