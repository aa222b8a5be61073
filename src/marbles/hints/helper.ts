import { confirm } from '../../shell/dialogs/confirm.js';
import { runJob } from '../../shell/jobs/run-job.js';
import { focusBoard } from '../../shell/view/focus.js';
import type { MarblesGame } from '../game.js';
import { puzzleRules } from '../rules/puzzle-rules.js';
import type { MarblesConfig, MarblesMove, MarblesState, Push } from '../rules/types.js';
import type { Advice } from '../solver/hint.js';
import type { MarblesEffects } from '../view/effects.js';
import { messages } from './messages.js';

const PUSH_INTERVAL_MS = 750;

const hintJob = {
  source: () => import('../solver/hint.js?worker-source'),
  local: () => import('../solver/hint.js'),
};

const helpers = new WeakMap<MarblesGame, Helper>();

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
class Helper {
  readonly #game: MarblesGame;
  readonly #effects: MarblesEffects;
  /** The rest of the latest plan from each of its positions, so that hints keep to one way. */
  readonly #plans = new Map<string, Push[]>();

  constructor(game: MarblesGame, effects: MarblesEffects) {
    this.#game = game;
    this.#effects = effects;
  }

  async hint(): Promise<void> {
    const advice = (await this.#mayHelp()) && (await this.#advise());
    if (!advice) return;
    if (advice.kind !== 'plan' || advice.undo) return this.#explain(advice);
    const { controls, shell, state } = this.#game;
    const [push] = advice.plan;
    const index = controls.indexAt(push);
    if (shell.root.activeElement) focusBoard(shell.root);
    controls.select(index);
    this.#effects.hinted = push;
    this.#say(push.direction, {
      kind: state.marbles[index].kind,
      row: push.y + 1,
      column: push.x + 1,
    });
  }

  async showMe(): Promise<void> {
    const { shell } = this.#game;
    if (shell.session.outcome !== 'playing') await shell.flow.start();
    let advice = (await this.#mayHelp()) && (await this.#advise());
    if (advice && (advice.kind === 'dead' || advice.kind === 'lost') && this.#game.state.moves) {
      if (!(await this.#ask('confirmRestart', this.#game.text('restart')))) return;
      await shell.flow.start();
      advice = await this.#advise();
    }
    if (!advice) return;
    if (advice.kind !== 'plan') return this.#explain(advice);
    for (let count = 0; count < advice.undo; count++) this.#game.undo();
    await this.#perform(advice.plan);
  }

  #say(key: keyof typeof messages.texts, values?: Record<string, string | number>): void {
    const { shell } = this.#game;
    shell.say(shell.translator(messages)(key, values));
  }

  #explain(advice: Advice): void {
    const { moves, allowance, timed } = this.#game.state;
    const isLimited = allowance !== null && !timed;
    if (advice.kind === 'plan') this.#say(isLimited ? 'undo' : 'stuck', { count: advice.undo });
    else if (advice.kind === 'dead') this.#say(moves ? 'restart' : 'impossible');
    else this.#say(advice.kind);
  }

  /** A dialog pauses a timed game, and a yes means to go on. */
  async #ask(question: 'confirmHelp' | 'confirmRestart', yes: string): Promise<boolean> {
    const { shell } = this.#game;
    const agreed = await confirm(shell, shell.translator(messages)(question), yes);
    if (agreed) shell.flow.setPaused(false);
    return agreed;
  }

  async #mayHelp(): Promise<boolean> {
    const { shell, state } = this.#game;
    if (!state.helped && state.allowance !== null) {
      return this.#ask('confirmHelp', shell.translator(messages)('accept'));
    }
    shell.flow.setPaused(false);
    return true;
  }

  /** The present position, then each one that undo leads to. */
  async #undoableStates(): Promise<MarblesState[]> {
    const { origin, moves } = this.#game.shell.session;
    const config = origin.config as MarblesConfig;
    // A loaded record may name a built-in level without holding it.
    const rules = config.puzzle ? puzzleRules : await this.#game.loadFullRules();
    const pushes = (moves as MarblesMove[]).filter(({ type }) => type === 'push');
    const states = [rules.start(config, origin.seed)];
    for (const push of pushes) states.push(puzzleRules.play(states.at(-1)!, push));
    const earliest = states.findLastIndex((earlier) => !puzzleRules.canUndo!(earlier));
    return states.slice(Math.max(0, earliest)).reverse();
  }

  /** Undefined if the game has moved on meanwhile. Only advice that tells something costs the score. */
  async #advise(): Promise<Advice | undefined> {
    const { shell, state } = this.#game;
    const plan = this.#plans.get(keyOf(state));
    const advice: Advice | undefined = plan
      ? { kind: 'plan', undo: 0, plan }
      : await this.#search();
    if (!advice || !shell.interactive || this.#game.state.outcome !== 'playing') return undefined;
    if (advice.kind !== 'unknown' && !this.#game.state.helped) this.#game.play({ type: 'help' });
    return advice;
  }

  async #search(): Promise<Advice | undefined> {
    const signal = this.#effects.untilChange();
    this.#say('thinking');
    const states = await this.#undoableStates();
    const advice = await runJob(hintJob, states, { signal });
    if (signal.aborted) return undefined;
    this.#game.shell.status = '';
    this.#game.shell.requestUpdate();
    if (advice?.kind === 'plan') this.#remember(states[advice.undo], advice.plan);
    return advice;
  }

  #remember(start: MarblesState, plan: Push[]): void {
    let state = start;
    this.#plans.clear();
    plan.forEach((push, index) => {
      this.#plans.set(keyOf(state), plan.slice(index));
      state = puzzleRules.play(state, push);
    });
  }

  async #perform(plan: Push[]): Promise<void> {
    const { shell, element } = this.#game;
    const showing = shell.translator(messages)('showing');
    shell.announce(showing);
    for (const push of plan) {
      const signal = this.#effects.untilChange();
      for (const type of ['keydown', 'pointerdown']) {
        element.addEventListener(type, () => this.#effects.interrupt(), { signal, capture: true });
      }
      shell.status = showing;
      shell.requestUpdate();
      await pause(signal);
      if (signal.aborted || !this.#game.play(push)) break;
    }
    if (shell.status === showing) shell.status = '';
    shell.requestUpdate();
  }
}

export async function help(game: MarblesGame, kind: 'hint' | 'showMe'): Promise<void> {
  const effects = (await game.shell.loadEffects()) as MarblesEffects | undefined;
  if (!effects) return;
  if (!helpers.has(game)) helpers.set(game, new Helper(game, effects));
  await helpers.get(game)![kind]();
}
