import { runJob } from '../../shell/late.js';
import type { Puzzle } from '../rules/types.js';
import { levelsIn, puzzleOf } from './draft.js';
import { limitJob } from './limit-job.js';
import type { EditorView } from './model.js';
import { fatalProblemOf } from './problems.js';
import { warningOf } from './warnings.js';

/** The search waits until the hand has been still for so long. */
const LULL_MS = 400;
/** How long a download waits for the checks that are still due. */
const PATIENCE_MS = 2000;
/** Most levels are proven within `enoughSteps`, which tells the author their shortest solution too. */
const BUDGET = { seconds: 10, memory: 128_000_000, enoughSteps: 200_000 };

/** Holds each level against its limit in the background, the one on the table first. */
export class LimitChecker {
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** A warning is spoken once, however many edits it outlasts. */
  #told: string | undefined;
  #running: { stop: AbortController; done: Promise<void> } | undefined;

  constructor(private readonly editor: EditorView) {}

  /** Starts again after a change. */
  schedule(): void {
    this.cancel();
    if (this.editor.context.connection) this.#timer = setTimeout(() => this.#start(), LULL_MS);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#running?.stop.abort();
    this.#running = undefined;
  }

  /** Settles when all levels are checked, or soon in any case. */
  hurry(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      void this.#start().then(() => resolve(clearTimeout(timer)));
    });
  }

  #start(): Promise<void> {
    clearTimeout(this.#timer);
    const stop = new AbortController();
    this.#running ??= { stop, done: this.#checkAll(stop.signal) };
    return this.#running.done;
  }

  async #checkAll(signal: AbortSignal): Promise<void> {
    const { desk, notebook } = this.editor;
    const others = levelsIn(desk.draft).map(puzzleOf);
    for (const puzzle of [puzzleOf(desk.draft), ...others]) {
      if (signal.aborted) return;
      if (!fatalProblemOf(puzzle) && !notebook.verdictOn(puzzle)) await this.#check(puzzle, signal);
      if (!signal.aborted && puzzle === puzzleOf(desk.draft)) this.#tell(puzzle);
    }
  }

  async #check(puzzle: Puzzle, signal: AbortSignal): Promise<void> {
    const { context, notebook } = this.editor;
    const found = await context.attempt(() => runJob(limitJob, { puzzle, ...BUDGET }, { signal }));
    if (signal.aborted) return;
    notebook.add(puzzle, { ...found, triedLimit: puzzle.limit });
    void context.requestUpdate();
  }

  #tell(puzzle: Puzzle): void {
    const warning = warningOf(this.editor, puzzle);
    if (warning && warning !== this.#told) this.editor.context.voice.announce(warning);
    this.#told = warning;
  }
}
