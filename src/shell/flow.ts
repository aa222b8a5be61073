import { isObject, jsonCopy } from '../core/checks.js';
import { ParlourError, refuseMove } from '../core/errors.js';
import { isTick, type AnyMove } from '../core/rules.js';
import { Clock } from './clock.js';
import type { Change, ConfigRequest } from './game.js';
import { Session, type Origin } from './session.js';
import type { Shell } from './shell.js';
import type { Autosave } from './storage/autosave.js';
import { uniqueId } from './unique-id.js';

/** Leaves room for a slow frame within the promised second. */
const TICK_SAVE_INTERVAL_MS = 800;

/** The course of play: starting, moving, pausing and ending, each with its save and its events. */
export class Flow {
  session!: Session;
  paused = false;
  readonly #shell: Shell;
  readonly #autosave: Autosave;
  readonly #clock = new Clock();
  #savedAt = 0;
  #unsaved = false;

  constructor(shell: Shell, autosave: Autosave) {
    this.#shell = shell;
    this.#autosave = autosave;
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
    this.syncClock();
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

  undo(): boolean {
    const { session } = this;
    if (!session.canUndo || !this.#shell.interactive) return false;
    const { state: before, score } = session;
    session.undo();
    this.#shell.say(this.#shell.text('undone'));
    this.#shell.sound.play('undo');
    this.#follow({ before, after: session.state }, score);
    return true;
  }

  setPaused(paused: boolean): void {
    if (paused === this.paused || this.session.outcome !== 'playing') return;
    this.paused = paused;
    this.syncClock();
    if (paused) this.flush();
    this.#shell.requestUpdate();
    this.#shell.emit(paused ? 'game-pause' : 'game-resume');
  }

  /** Pauses if time is running against the player. */
  interrupt(): void {
    if (this.#shell.game.timed && this.session.underway) this.setPaused(true);
  }

  syncClock(): void {
    const { game, connected, replay } = this.#shell;
    const runs = connected && !replay && !this.paused && !document.hidden && this.session.underway;
    const tick = (count: number): boolean => this.tryPlay({ type: 'tick', count } as AnyMove);
    this.#clock.run(
      runs ? this.session : undefined,
      game.timed && !game.realTime ? tick : undefined,
    );
  }

  /** Saves ticks that are still waiting. */
  flush(): void {
    if (this.#unsaved) this.save();
  }

  async takeUpNewer(): Promise<void> {
    const { session } = this;
    const newer = await this.#autosave.readNewer();
    if (newer && session === this.session) this.takeUp(newer);
  }

  takeUp(session: Session): void {
    if (this.#shell.disposed) return;
    this.show(session);
    this.#shell.say(this.#shell.text('takenUp'));
  }

  #apply(move: AnyMove): void {
    const { state: before, score } = this.session;
    this.session.play(move);
    this.#follow({ before, after: this.session.state, move }, score);
  }

  /** Events come last: a listener may well start another game. */
  #follow(change: Change, scoreBefore: number): void {
    const shell = this.#shell;
    const { score, outcome } = this.session;
    const isQuiet = isTick(change.move) && shell.game.realTime && outcome === 'playing';
    const ending = outcome !== 'playing' && { score, outcome, record: this.session.record };
    this.#unsaved = true;
    this.syncClock();
    shell.showChange(change);
    if (ending) this.#finish();
    else if (!isQuiet || performance.now() - this.#savedAt > TICK_SAVE_INTERVAL_MS) this.save();
    if (!isQuiet || score !== scoreBefore) shell.requestUpdate();
    const reason = score !== scoreBefore && shell.game.scoreReason(change);
    if (!isTick(change.move)) {
      shell.emit('game-move', { score, move: jsonCopy(change.move) ?? { type: 'undo' } });
    }
    if (reason) shell.emit('game-score', { score, delta: score - scoreBefore, reason });
    if (ending) shell.emit('game-end', ending);
  }

  #finish(): void {
    this.save(this.#shell.occasion?.bookkeeping(this.session));
    this.#shell.sound.play(this.session.outcome);
    this.#shell.showEnding(true);
  }

  save(bookkeeping?: Parameters<Autosave['request']>[0]): void {
    this.#clock.settle();
    this.#unsaved = false;
    this.#savedAt = performance.now();
    this.#autosave.request(bookkeeping);
  }
}
