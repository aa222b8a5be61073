import { isObject, jsonCopy } from '../core/checks.js';
import { ParlourError, refuseMove } from '../core/errors.js';
import { isTick, type AnyMove } from '../core/rules.js';
import type { Change, ConfigRequest } from './game.js';
import { Session, type Origin } from './session.js';
import type { Shell } from './shell.js';
import type { Bookkeeping } from './storage/autosave.js';
import { uniqueId } from './unique-id.js';

/** The course of play: starting, moving, pausing and ending, each with its save and its events. */
export class Flow {
  session!: Session;
  paused = false;
  /** Whether the session has changed since a save was last asked for. */
  unsaved = false;
  readonly #shell: Shell;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  /** The next game, not yet shown. It is a promise only if the game's `config` is one. */
  create(config?: unknown, seed?: string): Session | Promise<Session> {
    const { game, occasion, element } = this.#shell;
    const { shared, ...request }: ConfigRequest & Partial<Origin> = occasion?.request() ?? {
      seed: seed ?? element.seed ?? uniqueId(),
    };
    const start = (chosen: unknown): Session =>
      Session.start(game.rules, { ...request, config: jsonCopy(chosen) });
    const chosen = config ?? game.config({ ...request, shared });
    return chosen instanceof Promise ? chosen.then(start) : start(chosen);
  }

  /** Gives up the current game and starts another, by default with the game's own `config`. */
  async start(config?: unknown, seed?: string): Promise<void> {
    const { game, occasion } = this.#shell;
    if (this.session.underway) {
      const { resignMove } = game;
      if (resignMove) this.#apply(resignMove);
      else if (occasion) this.save(occasion.bookkeeping(this.session));
    }
    const next = this.create(config, seed);
    this.replace(next instanceof Promise ? await next : next);
    this.#shell.emit('game-start');
  }

  /** Shows a session and saves it in place of the current one. */
  replace(session: Session): void {
    if (this.#shell.disposed) return;
    this.show(session);
    this.save();
  }

  show(session: Session): void {
    const shell = this.#shell;
    const wasPaused = this.paused;
    this.session = session;
    shell.replay = shell.ending = undefined;
    shell.status = '';
    this.paused = session.underway && shell.game.timed;
    shell.resetView();
    if (session.outcome !== 'playing') shell.showEnding();
    shell.keeper?.syncClock();
    shell.requestUpdate();
    if (this.paused !== wasPaused) shell.emit(this.paused ? 'game-pause' : 'game-resume');
  }

  /** Plays a move from a script. Throws if it is refused. */
  play(move: AnyMove): void {
    if (!isObject(move)) refuseMove('A move is an object with a type.');
    if (this.paused) refuseMove('The game is paused.');
    this.#shell.replay?.close();
    this.#apply(jsonCopy(move));
  }

  tryPlay(move: AnyMove): boolean {
    if (!this.#shell.interactive) return false;
    try {
      this.#apply(move);
      return true;
    } catch (error) {
      if (error instanceof ParlourError && error.code === 'illegal-move') return false;
      throw error;
    }
  }

  setPaused(paused: boolean): void {
    if (paused === this.paused || this.session.outcome !== 'playing') return;
    this.paused = paused;
    this.#shell.keeper?.syncClock();
    this.#shell.keeper?.flush();
    this.#shell.requestUpdate();
    this.#shell.emit(paused ? 'game-pause' : 'game-resume');
  }

  /** Pauses if time is running against the player. */
  interrupt(): void {
    if (this.#shell.game.timed && this.session.underway) this.setPaused(true);
  }

  /** Saves the session. `bookkeeping` joins the same transaction. */
  save(bookkeeping?: Bookkeeping): void {
    this.#shell.withKeeper((keeper) => keeper.save(bookkeeping));
  }

  /** Saves, shows and reports a change. Events come last: a listener may well start another game. */
  follow(change: Change, scoreBefore: number): void {
    const shell = this.#shell;
    const { score, outcome } = this.session;
    const isQuiet = isTick(change.move) && shell.game.realTime && outcome === 'playing';
    const ending = outcome !== 'playing' && { score, outcome, record: this.session.record };
    this.unsaved = true;
    shell.keeper?.follow(change);
    shell.showChange(change);
    if (ending) this.#finish();
    if (!isQuiet || score !== scoreBefore) shell.requestUpdate();
    const reason = score !== scoreBefore && shell.game.scoreReason(change);
    if (!isTick(change.move)) {
      shell.emit('game-move', { score, move: jsonCopy(change.move) ?? { type: 'undo' } });
    }
    if (reason) shell.emit('game-score', { score, delta: score - scoreBefore, reason });
    if (ending) shell.emit('game-end', ending);
  }

  #apply(move: AnyMove): void {
    const { state: before, score } = this.session;
    this.session.play(move);
    this.follow({ before, after: this.session.state, move }, score);
  }

  #finish(): void {
    this.save(this.#shell.occasion?.bookkeeping(this.session));
    this.#shell.sound.play(this.session.outcome);
    this.#shell.showEnding(true);
  }
}
