import { messageOf } from '../../core/errors.js';
import type { RoomWish } from '../../core/protocol/rooms.js';
import type { AnyMove } from '../../core/rules.js';
import { NO_SEAT } from '../../core/seating.js';
import type { GameContext } from '../../shell/contract/context.js';
import type { RoomPlace, Seated } from '../../shell/contract/room.js';
import { problemOf } from '../messages.js';
import type { OnlineBase } from '../online-base.js';
import { leaveRoom, rememberRoom } from '../room-address.js';
import { messages, type RoomText } from './messages.js';
import { nameIn, type RoomModel } from './model.js';
import { RoomVisit, type RoomVisitor } from './room-visit.js';
import { reasonOf } from '../refusal.js';
import { followPage, lineTo } from './line.js';

const NO_MOVES: AnyMove[] = [];

interface RoomSetting extends Pick<RoomModel, 'context' | 'base' | 'seated'> {
  id: string;
  tag: string;
  show: RoomVisitor['show'];
}

/** Joins a stay in a room to the page: to who the player is, and to the element's comings and goings. */
export class Room implements RoomModel, RoomPlace {
  readonly context: GameContext;
  readonly base: OnlineBase;
  readonly seated: Seated;
  readonly visit: RoomVisit;
  readonly text: RoomText;
  /** Settles when the player has a seat, will get none by themselves, or cannot be heard. */
  readonly arrived: Promise<void>;
  readonly #setting: RoomSetting;
  #arrive!: () => void;
  #connection: AbortSignal | undefined;
  #hasAskedForSeat = false;
  #isJoining = false;
  #trouble: Error | undefined;
  /** What the room has been told of who the player is. */
  #given: string | undefined;
  #notice = { text: '', count: 0 };
  #viewed: { whole: unknown; view: unknown } | undefined;

  constructor(setting: RoomSetting) {
    const { context, base, seated, id, show } = setting;
    [this.#setting, this.context, this.base, this.seated] = [setting, context, base, seated];
    this.text = context.translator(messages);
    this.arrived = new Promise((resolve) => (this.#arrive = resolve));
    this.visit = new RoomVisit(seated.seating, {
      id,
      ...lineTo(base, id),
      authorization: () => (this.#given = base.account.identity.authorization),
      changed: () => this.#changed(),
      refused: (error) => this.#tellOf(error),
      show,
    });
  }

  get seat(): number {
    return this.visit.match.seat;
  }

  get heldSeat(): number {
    return this.visit.seat;
  }

  get moves(): AnyMove[] {
    const { isHandedOver, match } = this.visit;
    return isHandedOver || this.context.isReplaying ? NO_MOVES : match.offered;
  }

  nameOf(seat: number): string {
    return this.visit.outline ? nameIn(this.visit.outline, seat, this.text) : '';
  }

  viewOf(whole: unknown): unknown {
    if (whole !== this.#viewed?.whole)
      this.#viewed = { whole, view: this.seated.seating.view(whole, this.seat) };
    return this.#viewed!.view;
  }

  updated(): void {
    const { visit, base, context } = this;
    if (base.follow()) void this.#introduce();
    // Another element of the page has made a guest of the player.
    else if (visit.client.isConnected && !this.#given && base.account.identity.authorization)
      visit.client.check();
    if (visit.match.update.count !== this.#notice.count) context.voice.dismiss(this.#notice.text);
  }

  connected(signal: AbortSignal): void {
    if (signal === this.#connection) return;
    this.#connection = signal;
    followPage(signal, () => this.visit.client);
    void this.#introduce();
  }

  /** Enters the room as whoever the player is now. */
  async #introduce(): Promise<void> {
    const { account } = this.base;
    await account.ready;
    await account.identity.meetUser().catch(() => undefined);
    if (account !== this.base.account || this.#connection?.aborted !== false) return;
    this.#hasAskedForSeat = false;
    this.visit.client.connect();
  }

  readonly wish = (wish: RoomWish): void => {
    this.context.voice.dismiss();
    this.visit.client.wish(wish).catch((error: unknown) => {
      // The second of two taps finds the rematch begun.
      if (reasonOf(error) !== 'not-over') this.#tellOf(error);
    });
  };

  readonly start = (): void => {
    if (this.visit.outline?.status === 'lobby')
      this.visit.start().catch((error: unknown) => this.#tellOf(error));
  };

  async join(name: string): Promise<void> {
    const { identity } = this.base.account;
    const { client } = this.visit;
    this.#hasAskedForSeat = true;
    if (!identity.authorization) {
      await identity.change({});
      client.connect();
    }
    await client.wish({ type: 'join', name });
    if (identity.mayChooseName) await identity.change({ roomName: name });
  }

  /** A seat is given up in the lobby, and kept in a game. */
  readonly leave = (): void => {
    const { visit, context } = this;
    const go = (): void => leaveRoom(context, this.#setting.tag, this.#setting.id);
    if (visit.hasGame || visit.seat === NO_SEAT || !visit.client.isConnected) return go();
    visit.client.wish({ type: 'remove', seat: visit.seat }).then(go, go);
  };

  #changed(): void {
    const { visit, base, context } = this;
    const { outline, client } = visit;
    if (client.refusal) context.voice.report('server-refused', client.refusal.message);
    if (client.trouble && client.trouble !== this.#trouble)
      context.voice.report('server-unavailable', client.trouble.message);
    this.#trouble = client.trouble;
    if (outline && visit.seat !== NO_SEAT)
      rememberRoom(base.account.identity, outline.game, this.#setting.id);
    if (client.isConnected && !this.#hasAskedForSeat) void this.#takeSeat();
    if (!this.#isJoining) this.#arrive();
    void context.requestUpdate();
  }

  /** Someone who has a name beyond one room is seated without being asked. */
  async #takeSeat(): Promise<void> {
    const { name } = this.base.account.identity;
    const { seat, status } = this.visit.outline!;
    this.#hasAskedForSeat = true;
    if (seat === NO_SEAT && status === 'playing') this.context.voice.say(this.base.text('started'));
    if (!name || seat !== NO_SEAT || status !== 'lobby') return;
    this.#isJoining = true;
    await this.join(name).catch((error: unknown) => this.#tellOf(error));
    this.#isJoining = false;
    this.#arrive();
  }

  /** The notice goes with the next move. */
  #tellOf(error: unknown): void {
    this.#notice = { text: problemOf(this.base.text, error), count: this.visit.match.update.count };
    this.context.voice.report('server-refused', messageOf(error), this.#notice.text);
  }
}
