import { ParlourError, refuseMove } from '../../core/errors.js';
import type { GameUpdate, RoomOutline } from '../../core/protocol/rooms.js';
import type { AnyMove } from '../../core/rules.js';
import { defaultOptions, NO_SEAT, type Seating } from '../../core/seating.js';
import { reasonOf } from '../refusal.js';
import { RoomClient, type ClientOwner } from './client.js';
import { RoomMatch } from './room-match.js';

export interface RoomVisitor extends Omit<ClientOwner, 'played'> {
  id?: string;
  /** The match is another. `isNew` is set if its game has just begun. */
  show(match: RoomMatch, isNew: boolean): void;
  refused(error: unknown): void;
}

/** What stands behind the lobby: a table at which nobody sits. */
function emptyTable(seating: Seating): GameUpdate {
  const options = defaultOptions(seating.choices);
  const names = Array.from({ length: seating.range(options)[0] }, (_, seat) => `${seat + 1}`);
  const view = seating.view(seating.rules.start(seating.config(options, names), ''), NO_SEAT);
  return { round: 0, count: 0, turn: 0, view, toMove: [] };
}

/** A stay in a room, without DOM: keeps a match in step with the server's. */
export class RoomVisit {
  readonly client: RoomClient;
  match: RoomMatch;
  readonly #seating: Seating;
  readonly #visitor: RoomVisitor;
  #hasSeenLobby = false;
  #starting: Promise<void> | undefined;

  constructor(
    seating: Seating,
    visitor: RoomVisitor,
    timing?: ConstructorParameters<typeof RoomClient>[1],
  ) {
    this.#seating = seating;
    this.#visitor = visitor;
    const changed = (): void => {
      this.#hasSeenLobby ||= this.outline?.status === 'lobby';
      visitor.changed();
    };
    this.client = new RoomClient(
      { ...visitor, changed, played: (update) => this.#played(update) },
      timing,
    );
    this.match = this.#matchOf(emptyTable(seating));
  }

  get outline(): RoomOutline | undefined {
    return this.client.outline;
  }

  get seat(): number {
    return this.outline?.seat ?? NO_SEAT;
  }

  get hasGame(): boolean {
    return this.match.update.round > 0;
  }

  get isHandedOver(): boolean {
    return !!this.outline?.seats[this.seat]?.isHandedOver;
  }

  /** A second call meanwhile joins the first. */
  start(): Promise<void> {
    return (this.#starting ??= this.#fillAndStart().finally(() => (this.#starting = undefined)));
  }

  async #fillAndStart(): Promise<void> {
    const { client, outline } = this;
    if (!outline)
      throw new ParlourError(
        'server-unavailable',
        client.refusal?.message ?? 'The room has not answered.',
      );
    if (outline.status !== 'lobby') refuseMove('The game has begun.');
    for (let count = outline.seats.length; count < outline.range[0]; count++) {
      // A friend may have taken the seat meanwhile.
      await client.wish({ type: 'add-computer' }).catch((error: unknown) => {
        if (reasonOf(error) !== 'full') throw error;
      });
    }
    await client.wish({ type: 'start' });
  }

  #matchOf(update: GameUpdate): RoomMatch {
    const table = {
      room: this.#visitor.id,
      seating: this.#seating,
      seat: this.seat,
      seatCount: this.outline?.seats.length ?? 0,
    };
    return new RoomMatch({ ...table, submit: this.#submit }, update);
  }

  #played(update: GameUpdate): void {
    const former = this.match;
    if (former.seat === this.seat && former.follow(update)) return;
    const wasThere = this.hasGame || this.#hasSeenLobby;
    this.match = this.#matchOf(update);
    this.match.inherit(former);
    this.#visitor.show(this.match, wasThere && update.round > former.update.round);
  }

  /** A move that is refused is taken off the board again. */
  readonly #submit = async (move: AnyMove, round: number, turn: number): Promise<void> => {
    try {
      await this.client.wish({ type: 'move', round, turn, move });
    } catch (error) {
      this.#visitor.show((this.match = this.#matchOf(this.match.update)), false);
      this.#visitor.refused(error);
      throw error;
    }
  };
}
