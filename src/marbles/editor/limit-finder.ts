import { runJob } from '../../shell/late.js';
import type { MarblesProgress, MarblesSolution } from '../solver/solve.js';
import { editPuzzle, limitFor, puzzleOf } from './draft.js';
import { limitJob } from './limit-job.js';
import type { EditorView } from './model.js';

const SECONDS = 60;

/** Lets the solver set the limit of the level on the table. */
export class LimitFinder {
  #running: AbortController | undefined;
  #progress: Partial<MarblesProgress> = {};

  constructor(private readonly editor: EditorView) {}

  get isRunning(): boolean {
    return !!this.#running;
  }

  async start(): Promise<void> {
    const { context, desk, limitChecker } = this.editor;
    limitChecker.cancel();
    const running = (this.#running = new AbortController());
    const onProgress = (progress: MarblesProgress): void => this.#show(progress);
    this.#show({ moves: null, lowerBound: 1, steps: 0 });
    context.voice.announce(context.voice.status);
    const result = await context.attempt(() =>
      runJob(
        limitJob,
        { puzzle: puzzleOf(desk.draft), seconds: SECONDS },
        { signal: running.signal, onProgress },
      ),
    );
    if (!running.signal.aborted) this.stop(result);
  }

  /** Ends the search, and takes the best that it has found. */
  stop(result: Partial<MarblesSolution> = this.#progress): void {
    const { context, desk, words, notebook, limitChecker } = this.editor;
    const puzzle = puzzleOf(desk.draft);
    this.cancel();
    notebook.add(puzzle, result);
    limitChecker.schedule();
    const { moves, optimal, impossible } = notebook.entryOf(puzzle);
    if (!moves) return context.voice.say(words(impossible ? 'unsolvable' : 'undecided'));
    const limit = limitFor(moves, puzzle.timed);
    if (limit !== puzzle.limit) desk.edit(editPuzzle(desk.draft, { limit }));
    context.voice.say(words(optimal ? 'proven' : 'unproven', { count: moves }));
  }

  cancel(): void {
    this.#running?.abort();
    this.#running = undefined;
  }

  #show(progress: MarblesProgress): void {
    const { moves, lowerBound: bound } = progress;
    const { context, words } = this.editor;
    this.#progress = progress;
    context.voice.show(
      moves ? words('improving', { moves, bound }) : words('searching', { bound }),
    );
  }
}
