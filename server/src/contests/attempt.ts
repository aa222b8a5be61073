import { LRUCache } from 'lru-cache';
import {
  canonical,
  Match,
  NO_SEAT,
  standingOf,
  UNDO,
  type AnyMove,
  type Deal,
  type GameUpdate,
  type RefereedManifest,
  type RoomOptions,
  type Seating,
} from 'parlour-elements/referee';
import { LIMITS } from '../limits.js';
import { Refused } from '../refusal.js';
import { RoomState, type RoomEvent } from '../rooms/room-state.js';
import { refuse } from '../rooms/wishes.js';

/** An event with this move says only that time has passed. */
export const TIME_PASSED = { type: 'tick', count: 0 };

/** By seed. A minefield takes long to lay, and all entrants get the same. */
const firstStates = new LRUCache<string, object>({ max: 50 });

export interface Entrant {
  contest: string;
  player: string;
  deal: Deal;
  manifest: RefereedManifest;
}

/** A room of one entrant. Each event has the server's time, from which the game gets its ticks. */
export class Attempt extends RoomState {
  #startedAt = 0;
  #latestAt = 0;
  #result: RoomEvent['result'];
  /** Before each move since the last that has shown something hidden. */
  #earlier: { state: unknown; moveCount: number }[] = [];

  constructor(
    seating: Seating,
    readonly entrant: Entrant,
  ) {
    super(seating);
    // The config may be the deal itself, and all who come are told the options.
    const config = entrant.deal.config as RoomOptions;
    this.options = Object.fromEntries(
      Object.keys(seating.choices).map((name) => [name, config[name]]),
    );
    this.seats = Array.from({ length: seating.range(this.options)[0] }, (_, seat) =>
      seat ? { name: '', turn: 0 } : { player: entrant.player, name: 'Player', turn: 0 },
    );
  }

  /** A clock that is set back gives no time back. */
  get now(): number {
    return Math.max(Date.now(), this.#latestAt);
  }

  /** Neither seed nor record is ever among it. */
  override get commons(): Pick<GameUpdate, 'count' | 'attempt'> {
    const [{ origin, outcome, score }, result] = [this.match!, this.#result];
    const attempt = {
      config: origin.config,
      elapsed: result?.elapsed ?? this.now - this.#startedAt,
      undoable: this.#earlier.length,
      ending: result && { outcome: outcome as 'won', score, feat: result.feat },
    };
    return { count: this.number, attempt };
  }

  /** Milliseconds until the clock alone changes the game. */
  get timeToChange(): number | undefined {
    const [{ clock }, state] = [this.seating, this.match?.state];
    const ticks = this.status === 'playing' ? clock?.ticksIn(state) : undefined;
    const more = ticks === undefined ? ticks : clock!.ticksToChange(state);
    return (
      more &&
      this.#startedAt + Math.ceil(((ticks! + more) * 1000) / clock!.ticksPerSecond) - this.now
    );
  }

  override checkVisitor(player: string | undefined): void {
    if (player !== this.entrant.player)
      throw new Refused(403, 'not-yours', 'This is another player’s attempt.');
  }

  startEvent(): RoomEvent {
    const { config, seed, rulesVersion } = this.entrant.deal;
    return { type: 'started', config, seed, rulesVersion, at: this.now };
  }

  /** Throws unless the move can be made at this moment. The clock may have ended the game before it. */
  moveEvent(seat: number, wanted: AnyMove): RoomEvent {
    const [{ rules }, at] = [this.seating, this.now];
    const state = this.#stateAt(at);
    if (rules.outcome(state) !== 'playing') {
      const { clock } = this.seating;
      const elapsed = Math.round((clock!.ticksIn(state)! * 1000) / clock!.ticksPerSecond);
      return {
        type: 'moved',
        seat: NO_SEAT,
        move: TIME_PASSED,
        at,
        result: this.#resultOf(state, elapsed),
      };
    }
    if (wanted === TIME_PASSED) return { type: 'moved', seat, move: wanted, at };
    if (wanted.type === UNDO.type) return this.#undoEvent(at);
    const move = seat === NO_SEAT ? wanted : this.seating.admit(state, wanted, seat);
    const result = this.#resultOf(rules.play(state, move), at - this.#startedAt);
    return { type: 'moved', seat, move, at, result };
  }

  protected override change(event: RoomEvent): void {
    this.#latestAt = event.at!;
    if (event.type === 'started') return this.#start(event);
    if (event.type !== 'moved') return;
    if (event.move.type === UNDO.type) this.#undo();
    const tick = this.#tickDue(event.at!);
    if (tick) this.match!.play(tick);
    if (![TIME_PASSED.type, UNDO.type].includes(event.move.type)) this.#play(event.move);
    if (event.seat !== NO_SEAT) this.seats[event.seat].turn++;
    this.#result = event.result;
  }

  #start({ config, seed, at }: RoomEvent & { type: 'started' }): void {
    if (!firstStates.has(seed))
      firstStates.set(seed, this.seating.rules.start(config, seed) as object);
    this.match = this.#matchAt({ config, seed }, firstStates.get(seed), []);
    [this.round, this.#startedAt] = [1, at!];
  }

  /** It keeps no earlier states itself, since most moves cannot be taken back. */
  #matchAt(origin: Match['origin'], state: unknown, moves: AnyMove[]): Match {
    return Match.start({ ...this.seating.rules, canUndo: undefined }, origin, state, moves);
  }

  #play(move: AnyMove): void {
    const { state, moves } = this.match!;
    const moveCount = moves.length;
    this.match!.play(move);
    if (this.#mayBeUndone(state, move)) this.#earlier.push({ state, moveCount });
    else this.#earlier = [];
    if (this.#earlier.length > LIMITS.undoSteps) this.#earlier.shift();
  }

  /** Only if the entrant could tell from their view alone what it would lead to. */
  #mayBeUndone(before: unknown, move: AnyMove): boolean {
    const [{ seating }, { state }] = [this, this.match!];
    if (this.seats.length > 1 || !seating.rules.canUndo?.(state)) return false;
    const foreseen = seating.foresee(seating.view(before, 0), move, 0);
    if (foreseen === undefined) return false;
    const seen = seating.view(state, 0);
    return (
      JSON.stringify(foreseen) === JSON.stringify(seen) || canonical(foreseen) === canonical(seen)
    );
  }

  #undoEvent(at: number): RoomEvent {
    if (!this.#earlier.length) refuse('illegal-move', 'No move can be taken back now.');
    return { type: 'moved', seat: 0, move: UNDO, at };
  }

  #undo(): void {
    const [{ origin, moves }, { state, moveCount }] = [this.match!, this.#earlier.pop()!];
    this.match = this.#matchAt(origin, state, moves.slice(0, moveCount));
  }

  #tickDue(at: number): typeof TIME_PASSED | undefined {
    const { clock } = this.seating;
    const ticks = clock?.ticksIn(this.match!.state);
    if (ticks === undefined) return undefined;
    const count = Math.floor(((at - this.#startedAt) * clock!.ticksPerSecond) / 1000) - ticks;
    return count > 0 ? { type: 'tick', count } : undefined;
  }

  #stateAt(at: number): unknown {
    const [{ state }, tick] = [this.match!, this.#tickDue(at)];
    return tick ? this.seating.rules.play(state, tick) : state;
  }

  #resultOf(state: unknown, elapsed: number): RoomEvent['result'] {
    if (this.seating.rules.outcome(state) === 'playing') return undefined;
    return { ...standingOf(this.entrant.manifest, state), elapsed };
  }
}
