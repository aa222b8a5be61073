import { focusBoard } from '../../shell/index.js';
import { confirm, confirmHelp, runJob } from '../../shell/late.js';
import { marbles } from '../rules/marbles.js';
import type { MarblesState, Push } from '../rules/types.js';
import type { Advice } from '../solver/hint.js';
import type { Controls } from '../view/controls.js';
import type { MarblesEffects } from '../view/effects.js';
import type { MarblesView } from '../view/model.js';
import { messages } from './messages.js';

const PUSH_INTERVAL_MS = 750;

const hintJob = {
  source: () => import('../solver/hint.js?worker-source'),
  local: () => import('../solver/hint.js'),
};

function keyOf({ tiles, marbles, figure, moves, allowance }: MarblesState): string {
  return JSON.stringify([tiles, marbles, figure, moves, allowance]);
}

function pause(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PUSH_INTERVAL_MS);
    signal.addEventListener('abort', () => resolve(clearTimeout(timer)));
  });
}

/** Hints and "Show me". */
export class Helper {
  readonly #game: MarblesView;
  readonly #controls: Controls;
  readonly #effects: MarblesEffects;
  /** The rest of the latest plan from each of its positions, so that hints keep to one way. */
  readonly #plans = new Map<string, Push[]>();

  constructor(game: MarblesView, controls: Controls, effects: MarblesEffects) {
    this.#controls = controls;
    this.#game = game;
    this.#effects = effects;
  }

  async hint(): Promise<void> {
    const advice = (await this.#mayHelp()) && (await this.#advise());
    if (!advice) return;
    if (advice.kind !== 'plan' || advice.undo) return this.#explain(advice);
    const { context, state } = this.#game;
    const controls = this.#controls;
    const [push] = advice.plan;
    const index = controls.indexAt(push);
    if (context.root.activeElement) focusBoard(context.root);
    controls.select(index);
    this.#effects.hinted = push;
    this.#say(push.direction, {
      kind: state.marbles[index].kind,
      row: push.y + 1,
      column: push.x + 1,
    });
  }

  async showMe(): Promise<void> {
    const { context } = this.#game;
    if (context.match.outcome !== 'playing') await context.start();
    let advice = (await this.#mayHelp()) && (await this.#advise());
    if (advice && (advice.kind === 'dead' || advice.kind === 'lost') && this.#game.state.moves) {
      if (!(await this.#ask('confirmRestart', this.#game.text('restart')))) return;
      await context.start();
      advice = await this.#advise();
    }
    if (!advice) return;
    if (advice.kind !== 'plan') return this.#explain(advice);
    for (let count = 0; count < advice.undo; count++) context.undo();
    await this.#perform(advice.plan);
  }

  #say(key: keyof typeof messages.texts, values?: Record<string, string | number>): void {
    const { context } = this.#game;
    context.voice.say(context.translator(messages)(key, values));
  }

  #explain(advice: Advice): void {
    const { moves, allowance, timed } = this.#game.state;
    const isLimited = allowance !== null && !timed;
    if (advice.kind === 'plan') this.#say(isLimited ? 'undo' : 'stuck', { count: advice.undo });
    else if (advice.kind === 'dead') this.#say(moves ? 'restart' : 'impossible');
    else this.#say(advice.kind);
  }

  /** A dialog pauses a timed game, and a yes means to go on. */
  async #ask(question: keyof typeof messages.texts, yes: string): Promise<boolean> {
    const { context } = this.#game;
    const agreed = await confirm(context, context.translator(messages)(question), yes);
    if (agreed) context.match.setPaused(false);
    return agreed;
  }

  async #mayHelp(): Promise<boolean> {
    const { context, state } = this.#game;
    if (!state.helped && state.allowance !== null) {
      const question = context.occasion ? 'confirmLastingHelp' : 'confirmHelp';
      return confirmHelp(context, context.translator(messages)(question));
    }
    context.match.setPaused(false);
    return true;
  }

  /** The present position, then each one that undo leads to. */
  #undoableStates(): MarblesState[] {
    const { origin, moves } = this.#game.context.match;
    const pushes = moves.filter(({ type }) => type === 'push');
    const states = [marbles.start(origin.config, origin.seed)];
    for (const push of pushes) states.push(marbles.play(states.at(-1)!, push));
    const earliest = states.findLastIndex((earlier) => !marbles.canUndo!(earlier));
    return states.slice(Math.max(0, earliest)).reverse();
  }

  /** Undefined if the game has moved on meanwhile. Only advice that tells something costs the score. */
  async #advise(): Promise<Advice | undefined> {
    const { context, state } = this.#game;
    const plan = this.#plans.get(keyOf(state));
    const advice: Advice | undefined = plan
      ? { kind: 'plan', undo: 0, plan }
      : await this.#search();
    if (!advice || !context.interactive || this.#game.state.outcome !== 'playing') return undefined;
    if (advice.kind !== 'unknown' && !this.#game.state.helped)
      this.#game.context.play({ type: 'help' });
    return advice;
  }

  async #search(): Promise<Advice | undefined> {
    const signal = this.#effects.untilChange();
    this.#say('thinking');
    const states = this.#undoableStates();
    const advice = await runJob(hintJob, states, { signal });
    if (signal.aborted) return undefined;
    this.#game.context.voice.show('');
    if (advice?.kind === 'plan') this.#remember(states[advice.undo], advice.plan);
    return advice;
  }

  #remember(start: MarblesState, plan: Push[]): void {
    let state = start;
    this.#plans.clear();
    plan.forEach((push, index) => {
      this.#plans.set(keyOf(state), plan.slice(index));
      state = marbles.play(state, push);
    });
  }

  async #perform(plan: Push[]): Promise<void> {
    const { context } = this.#game;
    const showing = context.translator(messages)('showing');
    context.voice.announce(showing);
    for (const push of plan) {
      const signal = this.#effects.untilChange();
      for (const type of ['keydown', 'pointerdown']) {
        context.host.addEventListener(type, () => this.#effects.interrupt(), {
          signal,
          capture: true,
        });
      }
      context.voice.show(showing);
      await pause(signal);
      if (signal.aborted || !this.#game.context.play(push)) break;
    }
    if (context.voice.status === showing) context.voice.show('');
  }
}
