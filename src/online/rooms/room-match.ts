import { canonical } from '../../core/canonical.js';
import { refuseMove } from '../../core/errors.js';
import { Match } from '../../core/match.js';
import type { GameUpdate } from '../../core/protocol/rooms.js';
import type { GameRecord } from '../../core/record.js';
import { replay } from '../../core/replay.js';
import type { AnyMove, Outcome } from '../../core/rules.js';
import { NO_SEAT, outcomeAt, placingsOf, type Placing, type Seating } from '../../core/seating.js';

/** Stands for a move that was made while this visitor was not there. */
export const UNSEEN: AnyMove = { type: 'unseen' };

export interface RoomTable {
  room: string | undefined;
  seating: Seating;
  seat: number;
  seatCount: number;
  /** Settles when the server has stored the move. */
  submit(move: AnyMove, round: number, turn: number): Promise<void>;
}

/** A move of the player's that the server has not yet shown. */
interface OpenMove {
  move: AnyMove;
  turn: number;
  isShown: boolean;
}

/** A room's game as one seat sees it: what the server has said, and on top the player's own moves that no secret decides. */
export class RoomMatch extends Match {
  readonly #table: RoomTable;
  #update: GameUpdate;
  #open: OpenMove[] = [];
  #placings: Placing[] | undefined;
  #offer: { key: unknown[]; moves: AnyMove[] } | undefined;

  constructor(table: RoomTable, update: GameUpdate) {
    const { config = {}, seed = '' } = update.record ?? {};
    const snapshot = {
      id: `${table.room}/${update.round}`,
      origin: { config, seed },
      state: update.view,
      elapsed: 0,
    };
    super(
      table.seating.rules,
      { ...snapshot, begun: update.turn > 0 },
      Array(update.count).fill(UNSEEN),
    );
    this.#table = table;
    this.#update = update;
  }

  get update(): GameUpdate {
    return this.#update;
  }

  get seat(): number {
    return this.#table.seat;
  }

  get toMove(): number[] {
    const isAhead = this.#open.some(({ isShown }) => isShown);
    return isAhead ? this.#table.seating.toMove(this.state) : this.#update.toMove;
  }

  /** What the seat may do now. */
  get offered(): AnyMove[] {
    const { seating, seat } = this.#table;
    const key = [this.state, this.#mayMove];
    if (!this.#offer?.key.every((part, index) => part === key[index])) {
      this.#offer = { key, moves: this.#mayMove ? seating.movesOf(this.state, seat) : [] };
    }
    return this.#offer!.moves;
  }

  /** Undefined until the end. */
  get placings(): Placing[] | undefined {
    const [{ seating, seatCount }, { record }] = [this.#table, this.#update];
    return (
      record && (this.#placings ??= placingsOf(seating, replay(this.rules, record), seatCount))
    );
  }

  override get outcome(): Outcome {
    return this.placings ? outcomeAt(this.placings, this.seat) : 'playing';
  }

  /** Until the end it has no seed, and only the moves that were seen. */
  override get record(): GameRecord {
    return structuredClone(this.#update.record) ?? super.record;
  }

  override get canUndo(): boolean {
    return false;
  }

  get #mayMove(): boolean {
    return this.toMove.includes(this.seat) && this.#open.every(({ isShown }) => isShown);
  }

  override scoreIn(state: unknown): number {
    return this.seat === NO_SEAT ? 0 : this.#table.seating.scoreOf(state, this.seat);
  }

  /** The others play on, so nobody pauses. */
  override setPaused(): void {}

  override play(move: AnyMove): void {
    // The table tells the player of a refusal.
    this.send(move).catch(() => undefined);
  }

  /** Throws at once for a move that the seat does not have. */
  send(wanted: AnyMove): Promise<void> {
    const { seating, seat, submit } = this.#table;
    if (this.isOver) refuseMove('The game is over.');
    if (seat === NO_SEAT) refuseMove('You have no seat in this room.');
    if (!this.#mayMove) refuseMove('It is not your turn.');
    const move = seating.admit(this.state, wanted, seat);
    const foreseen = this.#foresee(this.state, move);
    const turn = this.#update.turn + this.#open.length;
    this.#open.push({ move, turn, isShown: foreseen !== undefined });
    const stored = submit(move, this.#update.round, turn);
    if (foreseen !== undefined) this.take(foreseen, move, true);
    return stored;
  }

  /** Gives false if the update does not follow from what is showing, which then needs a new match. */
  follow(update: GameUpdate): boolean {
    const { round, count, last } = update;
    const before = this.#update;
    if (round !== before.round) return false;
    // A name in it may have been deleted.
    if (count === before.count) return canonical(update.view) === canonical(before.view);
    if (count !== before.count + 1 || !last) return false;
    const confirmed = this.#open.find(({ turn }) => turn < update.turn);
    this.#update = update;
    this.#open = this.#open.filter((open) => open !== confirmed);
    const state = this.#withOpenMoves(update.view);
    if (confirmed?.isShown) return canonical(state) === canonical(this.state) && !update.record;
    this.take(state, last.move, last.seat === this.seat);
    return true;
  }

  /** Takes over the moves that are still on their way. */
  inherit(former: RoomMatch): void {
    const { round, turn } = this.#update;
    if (former.#update.round !== round || former.seat !== this.seat) return;
    this.#open = former.#open
      .filter((open) => open.turn >= turn)
      .map((open) => ({ ...open, isShown: false }));
  }

  /** The end is the server's to tell, since only it has the record. */
  #foresee(view: unknown, move: AnyMove): unknown {
    const after = this.#table.seating.foresee(view, move, this.seat);
    return after !== undefined && this.rules.outcome(after) === 'playing' ? after : undefined;
  }

  /** Another seat's move may have made one of them illegal, or let a secret decide it. */
  #withOpenMoves(view: unknown): unknown {
    let [state, isShown] = [view, true];
    for (const open of this.#open) {
      const after = isShown && open.isShown ? this.#foreseeAgain(state, open.move) : undefined;
      isShown = open.isShown = after !== undefined;
      state = after ?? state;
    }
    return state;
  }

  #foreseeAgain(view: unknown, move: AnyMove): unknown {
    try {
      return this.#foresee(view, move);
    } catch {
      return undefined;
    }
  }
}
