import { canonical } from '../../core/canonical.js';
import { refuseMove } from '../../core/errors.js';
import { Match } from '../../core/match.js';
import { UNDO } from '../../core/protocol/contests.js';
import type { AttemptUpdate, GameUpdate } from '../../core/protocol/rooms.js';
import type { GameRecord } from '../../core/record.js';
import { isTick, type AnyMove, type Outcome } from '../../core/rules.js';
import type { Seating } from '../../core/seating.js';
import { UNSEEN } from '../rooms/room-match.js';
import type { OpenMove, OpenMoves } from './open-moves.js';

const TIME_PASSED = { type: 'tick', count: 0 };
/** A clock is set back only by more than this, so that it does not jitter with the line. */
const TOLERANCE_MS = 1000;

const isUndo = (move: AnyMove): boolean => move.type === UNDO.type;
const isShown = ({ shown }: OpenMove): boolean => shown !== undefined;

/** An attempt as its entrant sees it: what the server has said, and on top their own moves that no secret decides. */
export class AttemptMatch extends Match {
  /** Only after the close. */
  wholeRecord: GameRecord | undefined;
  readonly #seating: Seating;
  readonly #open: OpenMoves;
  #update: GameUpdate;
  /** When the attempt began, by this device's clock. */
  #zero: number;
  /** The views before the moves that were made since this match is showing. */
  readonly #earlier: unknown[] = [];
  #undone: AnyMove[] = [];
  #offer: { state: unknown; key: string; moves: AnyMove[] } | undefined;

  constructor(id: string, seating: Seating, open: OpenMoves, update: GameUpdate) {
    const { view, count, turn, attempt } = update;
    const origin = { config: attempt!.config, seed: '' };
    super(
      seating.rules,
      { id, origin, state: view, elapsed: 0, begun: turn > 0 },
      Array(count).fill(UNSEEN),
    );
    [this.#seating, this.#open, this.#update] = [seating, open, update];
    this.#zero = Date.now() - attempt!.elapsed;
    this.resettle();
  }

  get update(): GameUpdate {
    return this.#update;
  }

  get ending(): AttemptUpdate['ending'] {
    return this.#update.attempt!.ending;
  }

  override get outcome(): Outcome {
    return this.ending?.outcome ?? 'playing';
  }

  override get score(): number {
    return this.ending?.score ?? super.score;
  }

  override get elapsed(): number {
    return this.ending ? this.#update.attempt!.elapsed : Math.max(0, Date.now() - this.#zero);
  }

  /** Until the close it has no seed, and only the moves that were seen. */
  override get record(): GameRecord {
    return structuredClone(this.wholeRecord) ?? super.record;
  }

  override get canUndo(): boolean {
    const step = (depth: number, open: OpenMove): number =>
      isUndo(open.move) ? depth - 1 : isShown(open) ? depth + 1 : 0;
    const depth = this.#waiting.reduce(step, this.#update.attempt!.undoable);
    return depth > 0 && !this.isOver && !!this.rules.canUndo?.(this.state);
  }

  override get canRedo(): boolean {
    return this.#undone.length > 0 && this.#mayMake(this.#undone.at(-1)!);
  }

  /** What the entrant may do now. It stays the same list for as long as it holds. */
  get offered(): AnyMove[] {
    const [{ state }, key] = [this, `${this.#update.count} ${this.#waiting.length}`];
    if (this.#offer?.state !== state || this.#offer?.key !== key) {
      const moves = this.#isDue ? this.#seating.movesOf(state, 0) : [];
      this.#offer = { state, key, moves: moves.filter((move) => this.#mayMake(move)) };
    }
    return this.#offer!.moves;
  }

  get #waiting(): OpenMove[] {
    return this.#open.after(this.#update);
  }

  get #isDue(): boolean {
    const isAhead = this.#waiting.some(isShown);
    return (
      !this.isOver && (isAhead ? this.#seating.toMove(this.state) : this.#update.toMove).includes(0)
    );
  }

  override scoreIn(state: unknown): number {
    return this.#seating.scoreOf(state, 0);
  }

  /** The server's clock runs on. */
  override setPaused(): void {}

  /** A tick only moves the clock that is shown. The visit tells the player of a refusal. */
  override play(move: AnyMove): void {
    if (!isTick(move)) this.send(move).catch(() => undefined);
    else if (!this.isOver) this.take(this.#timed(this.state), move, false);
  }

  override undo(): boolean {
    if (!this.canUndo) return false;
    const isKnown = this.#waiting.every(isShown) && this.#earlier.length > 0;
    this.#submit(UNDO, isKnown ? this.#earlier.at(-1) : undefined).catch(() => undefined);
    return true;
  }

  override redo(): boolean {
    if (!this.canRedo) return false;
    this.play(this.#undone.at(-1)!);
    return true;
  }

  /** Throws at once for a move that the entrant does not have. */
  send(wanted: AnyMove): Promise<void> {
    if (this.isOver) refuseMove('The game is over.');
    const move = this.#seating.admit(this.state, wanted, 0);
    if (!this.#mayMake(move)) refuseMove('The server has not yet answered the last move.');
    const isRedo = canonical(move) === canonical(this.#undone.at(-1));
    const stored = this.#submit(move, this.#foresee(this.state, move));
    this.#undone = isRedo ? this.#undone.slice(0, -1) : [];
    return stored;
  }

  /** Gives false if the update does not follow from what is showing, which then needs a new match. */
  follow(update: GameUpdate): boolean {
    const [before, [next], { count, last, turn, attempt }] = [this.#update, this.#waiting, update];
    const isStep = count === before.count + 1 && last;
    if (!isStep && count !== before.count) return false;
    const zero = Date.now() - attempt!.elapsed;
    if (zero < this.#zero || zero > this.#zero + TOLERANCE_MS) this.#zero = zero;
    this.#update = update;
    if (!isStep) return true;
    const isOurs = turn > before.turn && next?.turn === before.turn;
    if (isOurs && next.move.type !== last.move.type) return false;
    const state = this.#ahead();
    if (!isOurs || !isShown(next) || this.isOver) this.#show(state, last.move, last.seat === 0);
    else if (canonical(state) !== canonical(this.#timed(this.state))) {
      // Only the clock may have changed anything meanwhile.
      if (!this.#seating.clock) return false;
      this.take(state, TIME_PASSED, false);
    }
    return true;
  }

  /** An open move has been dropped. */
  resettle(): void {
    this.take(this.#ahead(), TIME_PASSED, false);
  }

  /** A move must wait for what an earlier one reveals, unless that makes no difference to it. */
  #mayMake(move: AnyMove): boolean {
    const unshown = this.#waiting.filter((open) => !isShown(open));
    if (!this.#isDue || !unshown.length) return this.#isDue;
    const isRepeat =
      Object.keys(move).length > 1 &&
      unshown.some((open) => canonical(open.move) === canonical(move));
    return (
      !isRepeat &&
      [move, ...unshown.map((open) => open.move)].every((one) => this.#seating.isBlind?.(one))
    );
  }

  #submit(move: AnyMove, shown: unknown): Promise<void> {
    const stored = this.#open.add(move, shown);
    if (shown !== undefined) this.#show(this.#timed(shown), move, true);
    return stored;
  }

  #show(state: unknown, move: AnyMove, isOwn: boolean): void {
    if (isUndo(move)) {
      if (this.#earlier.pop()) this.#undone.push(this.moves.at(-1)!);
    } else if (!isTick(move) && this.rules.canUndo) this.#earlier.push(this.state);
    this.take(state, isUndo(move) ? undefined : move, isOwn);
  }

  /** The end is the server's to tell. */
  #foresee(view: unknown, move: AnyMove): unknown {
    const after = this.#seating.foresee(view, move, 0);
    return after !== undefined && this.rules.outcome(after) === 'playing' ? after : undefined;
  }

  /** The server's view with the open moves on top. Something may have made one of them illegal. */
  #ahead(): unknown {
    let [state, isHeldUp] = [this.#update.view, false];
    for (const open of this.#waiting) {
      try {
        if (isHeldUp && !this.#seating.isBlind?.(open.move)) open.shown = undefined;
        else if (!isUndo(open.move)) open.shown = this.#foresee(state, open.move);
      } catch {
        open.shown = undefined;
      }
      [state, isHeldUp] = [open.shown ?? state, isHeldUp || !isShown(open)];
    }
    return this.#timed(state);
  }

  #timed(view: unknown): unknown {
    const { clock } = this.#seating;
    if (this.isOver || clock?.ticksIn(view) === undefined) return view;
    return clock.withTicks(view, Math.floor((this.elapsed * clock.ticksPerSecond) / 1000));
  }
}
