import type { GameUpdate } from '../../core/protocol/rooms.js';
import type { AnyMove } from '../../core/rules.js';
import type { Seating } from '../../core/seating.js';
import { reasonOf } from '../refusal.js';
import { RoomClient, type ClientOwner } from '../rooms/client.js';
import { AttemptMatch } from './attempt-match.js';
import { OpenMoves, type KeptMove } from './open-moves.js';

export interface Entrant extends Omit<ClientOwner, 'played'> {
  /** Of the attempt's room. */
  id: string;
  /** The moves that an earlier visit could not send, and how to store them. */
  kept?: KeptMove[];
  keep(moves: KeptMove[]): void;
  /** The match is another. `isNew` is set if it has just begun. */
  show(match: AttemptMatch, isNew: boolean): void;
  refused(error: unknown): void;
}

/** A stay in the room of one's attempt, without DOM: keeps a match in step with the server's. */
export class AttemptVisit {
  readonly client: RoomClient;
  /** Undefined until the start. */
  match: AttemptMatch | undefined;
  readonly #seating: Seating;
  readonly #entrant: Entrant;
  readonly #open: OpenMoves;
  #hasSeenLobby = false;

  constructor(
    seating: Seating,
    entrant: Entrant,
    timing?: ConstructorParameters<typeof RoomClient>[1],
  ) {
    [this.#seating, this.#entrant] = [seating, entrant];
    const changed = (): void => {
      this.#hasSeenLobby ||= this.client.outline?.status === 'lobby';
      entrant.changed();
    };
    this.client = new RoomClient(
      { ...entrant, changed, played: (update) => this.#played(update) },
      timing,
    );
    this.#open = new OpenMoves(
      {
        client: this.client,
        update: () => this.match!.update,
        keep: entrant.keep,
        refused: (error, move) => this.#takeBack(error, move),
      },
      entrant.kept,
    );
  }

  #played(update: GameUpdate): void {
    if (!this.match?.follow(update)) this.#showAnew(update, !this.match && this.#hasSeenLobby);
    this.#open.goOn();
  }

  #showAnew(update: GameUpdate, isNew: boolean): void {
    const match = new AttemptMatch(this.#entrant.id, this.#seating, this.#open, update);
    match.wholeRecord = this.match?.wholeRecord;
    this.#entrant.show((this.match = match), isNew);
  }

  /** A move that did not wait, and has turned out to be needless, is nothing to speak of. */
  #takeBack(error: unknown, move: AnyMove): void {
    const isNeedless = reasonOf(error) === 'illegal-move' && this.#seating.isBlind?.(move);
    if (isNeedless) return this.match!.resettle();
    this.#showAnew(
      {
        ...this.match!.update,
        attempt: { ...this.match!.update.attempt!, elapsed: this.match!.elapsed },
      },
      false,
    );
    this.#entrant.refused(error);
  }
}
