import type { GameUpdate } from '../../core/protocol/rooms.js';
import type { AnyMove } from '../../core/rules.js';
import { uniqueId } from '../../core/unique-id.js';
import { reasonOf } from '../refusal.js';
import type { RoomClient } from '../rooms/client.js';

/** Refusals after which the move is kept, to be sent again. */
const PASSING = /^(unavailable|bad-token|no-websocket|crowded|too-many|bad-origin)$/;
const RETRY_MS = 3000;

/** A move of the player's that the server has not yet both stored and shown. */
export interface OpenMove {
  move: AnyMove;
  key: string;
  /** Set once it is the next to be sent. */
  turn?: number;
  /** The view that it leads to, where no secret decides that. */
  shown?: unknown;
  settle?(refusal?: unknown): void;
}

export type KeptMove = Pick<OpenMove, 'move' | 'key' | 'turn'>;

interface Owner {
  client: RoomClient;
  /** The latest. */
  update(): GameUpdate;
  /** Stores them, so that they outlast the page too. */
  keep(moves: KeptMove[]): void;
  /** Moves have been dropped. */
  refused(error: unknown, move: AnyMove): void;
}

/** Sends the player's moves one by one, each until the server has answered. */
export class OpenMoves {
  readonly #list: OpenMove[];
  readonly #owner: Owner;
  #isSending = false;

  constructor(owner: Owner, kept: KeptMove[] = []) {
    [this.#owner, this.#list] = [owner, [...kept]];
  }

  /** Those that an update does not show yet. */
  after({ turn, attempt }: GameUpdate): OpenMove[] {
    return attempt!.ending ? [] : this.#list.filter((open) => (open.turn ?? turn) >= turn);
  }

  /** Settles when it is stored. */
  add(move: AnyMove, shown: unknown): Promise<void> {
    return new Promise((resolve, reject) => {
      const settle = (refusal?: unknown): void => (refusal ? reject(refusal as Error) : resolve());
      this.#list.push({ move, shown, key: uniqueId(), settle });
      this.goOn();
      this.#keep();
    });
  }

  /** To be called after each update. */
  goOn(): void {
    const [open] = this.#list;
    if (!open || this.#isSending) return;
    const { turn, attempt } = this.#owner.update();
    if (attempt!.ending) return this.#drop(this.#list.length);
    open.turn ??= turn;
    void this.#send(open);
  }

  async #send(open: OpenMove): Promise<void> {
    const { client, update } = this.#owner;
    this.#isSending = true;
    try {
      await client.wish({ type: 'move', round: 1, turn: open.turn!, move: open.move }, open.key);
    } catch (error) {
      this.#isSending = false;
      return this.#fail(open, error);
    }
    this.#isSending = false;
    // If the answer has overtaken its update, that brings the move here again, and its key is known.
    if (update().turn > open.turn! || update().attempt!.ending) this.#drop(1);
    else client.check();
  }

  /** Only a move that the rules refuse leaves the game as the next one expects it. */
  #fail({ move }: OpenMove, error: unknown): void {
    const reason = reasonOf(error) ?? '';
    if (reason === 'unavailable') setTimeout(() => this.goOn(), RETRY_MS);
    if (PASSING.test(reason)) return;
    this.#drop(reason === 'illegal-move' ? 1 : this.#list.length, error);
    this.#owner.refused(error, move);
  }

  #drop(count: number, refusal?: unknown): void {
    for (const { settle } of this.#list.splice(0, count)) settle?.(refusal);
    this.goOn();
    this.#keep();
  }

  #keep(): void {
    this.#owner.keep(this.#list.map(({ move, key, turn }) => ({ move, key, turn })));
  }
}
