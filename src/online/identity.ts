import { cutName } from '../core/protocol/names.js';
import { hasLeft, type Member } from '../core/protocol/players.js';
import { uniqueId } from '../core/unique-id.js';
import { pathOf, type Player } from '../shell/storage/keys.js';
import { isMember } from './check-answers.js';
import { Notes, type Profile } from './notes.js';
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

/** Where nothing is stored, a guest is still the same one after a reload, for as long as the tab lasts. */
function newSecret({ server, player }: Credentials): string {
  const secret = uniqueId() + uniqueId() + uniqueId();
  const key = `parlour-guest/${server}${pathOf(player)}`;
  try {
    return player.memory ? (sessionStorage[key] ??= secret) : secret;
  } catch {
    return secret;
  }
}

/** Who the player is to one server. */
export class Identity {
  readonly notes: Notes;
  profile: Profile = {};
  /** Undefined until the server has answered. */
  #member: Member | undefined;

  constructor(readonly credentials: Credentials) {
    this.notes = new Notes(credentials.player, credentials.server);
  }

  get name(): string | undefined {
    return this.hostsName ?? this.profile.name;
  }

  /** A token's name no longer holds for a player who has had it deleted. */
  get hostsName(): string | undefined {
    const vouched = this.profile.turn ? undefined : this.#member?.name;
    return vouched ?? (cutName(this.credentials.playerName ?? '') || undefined);
  }

  get roomName(): string | undefined {
    return this.hostsName ?? this.profile.roomName ?? this.profile.name;
  }

  get mayChooseName(): boolean {
    return !this.hostsName;
  }

  /** Until the server has read the token, nobody knows whether it has a name. */
  get awaitsName(): boolean {
    return !!this.credentials.token && !this.#member && this.agrees;
  }

  get hasLeft(): boolean {
    return hasLeft(this.profile);
  }

  /** The host agrees for a player whom it names, until that player has deleted their data. */
  get agrees(): boolean {
    const { token, playerName } = this.credentials;
    return !this.hasLeft && (this.profile.agrees ?? !!(token || playerName));
  }

  /** Undefined for a guest who has never given a name. */
  get authorization(): string | undefined {
    const [{ token }, { secret }] = [this.credentials, this.profile];
    return token ? `Bearer ${token}` : secret && `Guest ${secret}`;
  }

  readonly call: Caller = (path, call) =>
    callServer(this.credentials.server + path, this.authorization, call);

  readonly callAnonymously: Caller = (path, call) =>
    callServer(this.credentials.server + path, undefined, call);

  /** Reads what this and other tabs have stored. */
  async refresh(): Promise<void> {
    this.profile = (await this.notes.read<Profile>('profile')) ?? {};
    if (this.credentials.player.name && !this.authorization) await this.change({});
  }

  /** A guest has a secret from then on. */
  async change(changes: Profile | ((stored: Profile) => Profile)): Promise<void> {
    const secret = this.credentials.player.account ? undefined : newSecret(this.credentials);
    this.profile = await this.notes.update<Profile>('profile', (stored = { turn: 0 }) => ({
      secret,
      ...stored,
      ...(typeof changes === 'function' ? changes(stored) : changes),
    }));
  }

  /** The server decides whether the player has left, and by which name they go on every device. It is told what it has missed. */
  async meet(): Promise<Member> {
    const { turn = 0, name } = this.profile;
    const member = await this.call<Member>('me', {
      method: 'POST',
      body: { turn, name: this.credentials.token && name },
      expect: isMember,
    });
    await this.change((stored) => {
      const isOvertaken = (stored.turn ?? 0) !== turn || stored.name !== name;
      const chosen = this.credentials.token && member.chosenName;
      return isOvertaken ? {} : { turn: member.turn, name: chosen || name };
    });
    return (this.#member = member);
  }

  /** Asks the server once whether the token has a name. */
  async meetUser(): Promise<void> {
    if (this.credentials.token && !this.#member) await this.meet();
  }

  /** A name that the server refuses is not kept. A guest's that it cannot be asked about is. */
  async agree(name = this.name!): Promise<void> {
    await this.change({});
    const { turn } = await this.call<Pick<Member, 'turn'>>('me', {
      method: 'PUT',
      body: { name },
      expect: (answer) => !!answer.name && Number.isInteger(answer.turn),
    }).catch((error: unknown) => {
      if (reasonOf(error) || this.credentials.token) throw error;
      return { turn: (this.profile.turn ?? 0) + Number(this.hasLeft) };
    });
    await this.change({ agrees: true, turn, ...(this.mayChooseName && { name }) });
  }

  /** Nothing is stored again, from any device, until the player agrees anew. */
  async withdraw(): Promise<void> {
    const { turn } = await this.call<Pick<Member, 'turn'>>('me', {
      method: 'DELETE',
      expect: (answer) => answer.deleted === true && Number.isInteger(answer.turn),
    });
    await this.change({ turn });
    await this.notes.update('receipts', () => ({}));
  }
}
