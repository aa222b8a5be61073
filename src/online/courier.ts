import { CATALOGUE } from '../catalogue.js';
import type { ServedGame } from '../core/protocol/boards.js';
import type { Member } from '../core/protocol/players.js';
import type { Player } from '../shell/storage/keys.js';
import { sendEntries, type RankedGame, type Sender } from './entries.js';
import type { Identity } from './identity.js';
import { adoptUser, guestsToOffer } from './other-players.js';
import { LONGEST_PAUSE_MS } from './pauses.js';
import { reasonOf, waitOf } from './refusal.js';
import { noteChanges, synchronise } from './sync/synchronise.js';
import { ownGames } from '../shell/contract/own-games.js';
import { fetchServedGames } from './served-games.js';

export interface Errands extends Pick<Sender, 'received' | 'refused'> {
  /** Whether the browser keeps the player's data. Otherwise there is no progress to share. */
  isStoring: boolean;
}

/** Brings a device and its server to agree. It needs no DOM. */
export class Courier {
  /** Why some of the player's progress is not in their account: a reason of the server's, or `unavailable`. */
  unsaved: string | undefined;
  /** The guests whose games the player may bring along. */
  guests: Player[] = [];
  readonly #identity: Identity;
  readonly #errands: Errands;
  #mustMeet = true;
  /** Asked for only on a page that has games of its own. */
  #served: ServedGame[] | undefined;

  constructor(identity: Identity, errands: Errands) {
    this.#identity = identity;
    this.#errands = errands;
  }

  get rankedGames(): RankedGame[] {
    return [...CATALOGUE, ...(this.#served ?? [])];
  }

  get #sharesProgress(): boolean {
    return this.#errands.isStoring && !!this.#identity.credentials.token;
  }

  /** The next run asks for everything. Otherwise it only goes out if this device has changed something. */
  outdate(): void {
    this.#mustMeet = true;
  }

  async run(): Promise<void> {
    const [identity, mustMeet] = [this.#identity, this.#mustMeet];
    let hasUnsent = false;
    this.#mustMeet = false;
    try {
      await identity.refresh();
      hasUnsent = this.#sharesProgress && (await noteChanges(identity.credentials.player));
      if (ownGames().size) this.#served ??= await fetchServedGames(identity.credentials.server);
      const refusal = mustMeet && (await this.#arrive());
      if (mustMeet || hasUnsent) await this.#synchronise();
      hasUnsent = false;
      if (mustMeet) await this.#findGuests();
      if (refusal) throw refusal;
    } catch (error) {
      this.#mustMeet = true;
      if (reasonOf(error) === 'left' && !mustMeet) return this.run();
      if (hasUnsent) this.unsaved = reasonOf(error) ?? 'unavailable';
      throw error;
    }
  }

  /**
   * Results go before progress, so that an attempt which has been ranked is marked before it meets
   * another. Gives the refusal of a name or by a quota, which must not keep progress from being stored.
   */
  async #arrive(): Promise<unknown> {
    const identity = this.#identity;
    if (!identity.agrees && !identity.hasLeft) return undefined;
    const { entered } = await this.#meet();
    const { name, notes, call, credentials } = identity;
    if (!identity.agrees || !name) return undefined;
    return sendEntries({
      ...this.#errands,
      games: this.rankedGames,
      player: credentials.player,
      name,
      notes,
      call,
      entered,
    }).catch((error: unknown) =>
      /-name$/.test(reasonOf(error) ?? '') || waitOf(error) > LONGEST_PAUSE_MS
        ? error
        : Promise.reject(error),
    );
  }

  async #meet(): Promise<Member> {
    const identity = this.#identity;
    const member = await identity.meet();
    if (
      !member.formerId ||
      !this.#sharesProgress ||
      !(await adoptUser(identity.credentials, member))
    )
      return member;
    await identity.refresh();
    return identity.meet();
  }

  async #synchronise(): Promise<void> {
    const { agrees, credentials, call } = this.#identity;
    if (!this.#sharesProgress) return;
    if (!agrees) this.unsaved = 'left';
    else this.unsaved = (await synchronise(credentials.player, call)) ? 'full-of-files' : undefined;
  }

  async #findGuests(): Promise<void> {
    const identity = this.#identity;
    const { account, name } = identity.credentials.player;
    const mayBring = (account || name) && identity.agrees && this.#errands.isStoring;
    this.guests = mayBring ? await guestsToOffer(identity) : [];
  }
}
