import type { Change, Subscriber } from '../../core/match.js';
import { isTick } from '../../core/rules.js';
import type { GameContext } from '../contract/context.js';
import type { Effects, Game } from '../contract/game.js';
import type { SoundTable } from '../contract/notes.js';
import { stopAnimations } from '../view/running-animations.js';

/** Shows each change: at once to the game's view, and to its effects as soon as they are there. */
export class Presenter implements Subscriber {
  readonly #context: GameContext;
  readonly #game: Game;
  #effects: Effects | undefined;
  /** The latest move that the effects have missed, and the status line then. A tick does not outdate it. */
  #missed: { change: Change; status: string } | undefined;

  constructor(context: GameContext, game: Game) {
    this.#context = context;
    this.#game = game;
  }

  get sounds(): SoundTable | undefined {
    return this.#effects?.sounds;
  }

  async loadEffects(): Promise<void> {
    const context = this.#context;
    const effects = (this.#effects = await context.insist(() => this.#game.loadEffects()));
    context.addStyles(...(effects.styles ?? []));
    if (!context.connection) return;
    const { status } = context.voice;
    effects.connected?.(context.connection);
    if (this.#missed) effects.changed(this.#missed.change);
    // What has been said since that move, such as a refusal, stays in sight.
    if (status && status !== this.#missed?.status) context.voice.show(status);
    void context.requestUpdate();
  }

  began(): void {
    this.#context.voice.show('');
    this.reset();
  }

  replayChanged(): void {
    this.began();
  }

  pauseChanged(): void {
    void this.#context.requestUpdate();
  }

  /** The ticks of a real-time game cause no render, unless the game asks for one. */
  moved(change: Change): void {
    const { match, voice, sound, text, requestUpdate } = this.#context;
    const { before, after, move } = change;
    if (!move) {
      voice.say(text('undone'));
      sound.play('undo');
    }
    this.show(change);
    if (match.isOver) sound.play(match.outcome);
    const { realTime, score } = match.rules;
    const isUnseen = (realTime && isTick(move)) || this.#game.leavesPageAlone?.(change);
    const isQuiet = isUnseen && !match.isOver && score(before) === score(after);
    if (!isQuiet) void requestUpdate();
  }

  show(change: Change): void {
    this.#game.changed?.(change);
    if (this.#effects) this.#effects.changed(change);
    else if (!isTick(change.move)) this.#missed = { change, status: this.#context.voice.status };
  }

  reset(): void {
    this.#missed = undefined;
    stopAnimations(this.#context);
    this.#game.reset?.();
    this.#effects?.reset?.();
    void this.#context.requestUpdate();
  }

  connected(signal: AbortSignal): void {
    signal.addEventListener('abort', () => stopAnimations(this.#context));
    this.#effects?.connected?.(signal);
  }

  updated(): void {
    this.#effects?.updated?.();
  }
}
