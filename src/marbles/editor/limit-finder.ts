import { runJob } from '../../shell/late.js';
import type { MarblesProgress, MarblesSolution } from '../solver/solve.js';
import { editPuzzle, puzzleOf } from './draft.js';
import type { EditorView } from './model.js';

const limitJob = {
  source: () => import('../solver/limit-job.js?worker-source'),
  local: () => import('../solver/limit-job.js'),
};

/** Lets the solver set the limit of the level on the table. */
export class LimitFinder {
  #running: AbortController | undefined;
  #moves: number | null = null;

  constructor(private readonly editor: EditorView) {}

  get isRunning(): boolean {
    return !!this.#running;
  }

  async start(): Promise<void> {
    const { context, desk } = this.editor;
    const running = (this.#running = new AbortController());
    const onProgress = (progress: MarblesProgress): void => this.#show(progress);
    this.#show({ moves: null, lowerBound: 1, steps: 0 });
    context.voice.announce(context.voice.status);
    const result = await context.attempt(() =>
      runJob(limitJob, puzzleOf(desk.draft), { signal: running.signal, onProgress }),
    );
    if (!running.signal.aborted) this.stop(result);
  }

  /** Ends the search, and takes the best that it has found. */
  stop(result: Partial<MarblesSolution> = { moves: this.#moves }): void {
    const { context, desk, words } = this.editor;
    const { moves, optimal, impossible } = result;
    const { timed, limit } = puzzleOf(desk.draft);
    this.cancel();
    if (!moves) return context.voice.say(words(impossible ? 'unsolvable' : 'undecided'));
    if (!timed && moves !== limit) desk.edit(editPuzzle(desk.draft, { limit: moves }));
    context.voice.say(words(optimal ? 'proven' : 'unproven', { count: moves }));
  }

  cancel(): void {
    this.#running?.abort();
    this.#running = undefined;
  }

  #show({ moves, lowerBound: bound }: MarblesProgress): void {
    const { context, words } = this.editor;
    this.#moves = moves;
    context.voice.show(
      moves ? words('improving', { moves, bound }) : words('searching', { bound }),
    );
  }
}
