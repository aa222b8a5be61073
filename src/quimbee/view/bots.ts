import type { AutomaticStep } from '../../core/driver.js';
import { runInSlices } from '../../shell/index.js';
import type { BotSkill, QuimbeeMove, QuimbeeState } from '../rules/types.js';
import type { Locks } from './locks.js';
import type { QuimbeeSettings, QuimbeeView } from './model.js';

const STEP_MS: Record<QuimbeeSettings['pace'], number> = {
  slow: 1500,
  steady: 850,
  fast: 350,
  instant: 0,
};

type Brain = (state: QuimbeeState) => QuimbeeMove;

const BRAINS: Record<BotSkill, () => Promise<Brain>> = {
  easy: async () => (await import('../solver/bots.js')).easyMove,
  normal: async () => {
    const { normalMove, preparePlanning } = await import('../solver/bots.js');
    await runInSlices(preparePlanning());
    return normalMove;
  },
  expert: async () => {
    const { bestQuimbeeMove, prepareExpert } = await import('../solver/expert.js');
    await runInSlices(prepareExpert(), { betweenFrames: true });
    return bestQuimbeeMove;
  },
};

/** Gives the bots' moves one at a time, showing the dice that they keep before each roll. */
export class Bots {
  readonly #game: QuimbeeView;
  readonly #locks: Locks;
  /** Null for one that is on its way. */
  readonly #brains: Partial<Record<BotSkill, Brain | null>> = {};
  #plan: { state: QuimbeeState; move: QuimbeeMove; isShown?: boolean } | undefined;
  #isSkipping = false;

  constructor(game: QuimbeeView, locks: Locks) {
    this.#game = game;
    this.#locks = locks;
  }

  /** Whether the bot whose turn it is has not arrived. */
  get isWaiting(): boolean {
    const { isBotsTurn, state } = this.#game;
    return isBotsTurn && !this.#brains[state.players[state.current].bot!];
  }

  /** Plays on without waiting, up to the next turn of a person. */
  skip(): void {
    this.#isSkipping = true;
    void this.#game.context.requestUpdate();
  }

  reset(): void {
    this.#isSkipping = false;
    for (const { bot } of this.#game.state.players) {
      if (bot && this.#brains[bot] === undefined) void this.#load(bot);
    }
  }

  nextStep(): AutomaticStep<QuimbeeMove> | undefined {
    const { state, settings, isBotsTurn } = this.#game;
    this.#isSkipping &&= isBotsTurn;
    const brain = isBotsTurn && this.#brains[state.players[state.current].bot!];
    if (!brain) return undefined;
    if (this.#plan?.state !== state) this.#plan = { state, move: brain(state) };
    const plan = this.#plan;
    const { move, isShown } = plan;
    const pace = this.#isSkipping ? 0 : STEP_MS[settings.pace];
    if (!pace || isShown || !state.rolls || move.type !== 'roll') {
      return { move, delay: pace * (isShown ? 0.6 : state.rolls ? 1 : 1.4) };
    }
    const show = (): void => {
      plan.isShown = true;
      this.#locks.change({ locked: move.keep });
    };
    return { show, delay: pace };
  }

  async #load(skill: BotSkill): Promise<void> {
    const { context } = this.#game;
    this.#brains[skill] = null;
    this.#brains[skill] = await context.insist(BRAINS[skill]);
    void context.requestUpdate();
  }
}
