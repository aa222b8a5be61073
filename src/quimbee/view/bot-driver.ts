import type { QuimbeeGame, QuimbeeSettings } from '../game.js';
import type { QuimbeeMove, QuimbeeState } from '../rules/types.js';
import { easyMove, normalMove } from '../solver/bots.js';

const STEP_MS: Record<QuimbeeSettings['pace'], number> = {
  slow: 1500,
  steady: 850,
  fast: 350,
  instant: 0,
};
/** Skipping hands the thread back this often, since a table of bots has a whole game to skip. */
const SLICE_MS = 12;

type Brain = (state: QuimbeeState) => QuimbeeMove;

/** Plays the bots' moves one at a time, showing the dice that they keep before each roll. */
export class BotDriver {
  readonly #game: QuimbeeGame;
  readonly #brains: Partial<Record<string, Brain>> = { easy: easyMove, normal: normalMove };
  #askedForExpert = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The state whose kept dice are showing. */
  #shown: QuimbeeState | undefined;
  /** The id of the game whose bots are being skipped. */
  #skipping: string | undefined;

  constructor(game: QuimbeeGame) {
    this.#game = game;
  }

  get #mayMove(): boolean {
    const { shell, isBotsTurn } = this.#game;
    return isBotsTurn && shell.interactive && shell.connected && !shell.dialogs.length;
  }

  get #delay(): number {
    const { shell, settings } = this.#game;
    return this.#skipping === shell.session.id ? 0 : STEP_MS[settings.pace];
  }

  get #brain(): Brain | undefined {
    const { players, current } = this.#game.state;
    return this.#brains[players[current].bot!];
  }

  /** Schedules the next step, unless one is waiting. */
  wake(): void {
    if (!this.#mayMove || this.#timer !== undefined) return;
    if (!this.#brain) return this.#loadExpert();
    const { state, connection } = this.#game;
    connection?.addEventListener('abort', this.#stop);
    const share = this.#shown === state ? 0.6 : state.rolls ? 1 : 1.4;
    this.#timer = setTimeout(() => this.#step(), this.#delay * share);
  }

  /** Plays on without waiting, up to the next turn of a person. */
  skip(): void {
    if (!this.#mayMove) return;
    this.#skipping = this.#game.shell.session.id;
    this.#askedForExpert = false;
    this.#stop();
    this.wake();
  }

  readonly #stop = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  };

  #step(): void {
    const deadline = performance.now() + SLICE_MS;
    this.#stop();
    while (this.#mayMove && this.#brain) {
      this.#act(this.#brain);
      if (this.#delay || performance.now() > deadline) break;
    }
    if (!this.#game.isBotsTurn) this.#skipping = undefined;
    this.wake();
  }

  #act(brain: Brain): void {
    const game = this.#game;
    const { state } = game;
    const move = brain(state);
    if (move.type === 'roll' && state.rolls && this.#delay && this.#shown !== state) {
      this.#shown = state;
      game.locks.change({ locked: move.keep });
    } else {
      game.play(move);
    }
  }

  #loadExpert(): void {
    if (this.#askedForExpert) return;
    this.#askedForExpert = true;
    void this.#game.shell.attempt(async () => {
      this.#brains.expert = (await import('../solver/expert.js')).bestQuimbeeMove;
      this.wake();
    });
  }
}
