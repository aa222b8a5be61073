import { runJob } from '../../shell/jobs/run-job.js';
import type { MarblesProgress, MarblesSolution } from '../solver/solve.js';
import { editPuzzle, puzzleOf } from './draft.js';
import type { EditorGame } from './game.js';

const limitJob = {
  source: () => import('../solver/limit-job.js?worker-source'),
  local: () => import('../solver/limit-job.js'),
};

/** Lets the solver set the limit of the level on the table. */
export class LimitFinder {
  #running: AbortController | undefined;
  #moves: number | null = null;

  constructor(private readonly editor: EditorGame) {}

  get isRunning(): boolean {
    return !!this.#running;
  }

  async start(): Promise<void> {
    const { shell, desk } = this.editor;
    const running = (this.#running = new AbortController());
    const onProgress = (progress: MarblesProgress): void => this.#show(progress);
    this.#show({ moves: null, lowerBound: 1, steps: 0 });
    shell.announce(shell.status);
    const result = await shell.attempt(() =>
      runJob(limitJob, puzzleOf(desk.draft), { signal: running.signal, onProgress }),
    );
    if (!running.signal.aborted) this.stop(result);
  }

  /** Ends the search, and takes the best that it has found. */
  stop(result: Partial<MarblesSolution> = { moves: this.#moves }): void {
    const { shell, desk, words } = this.editor;
    const { moves, optimal, impossible } = result;
    const { timed, limit } = puzzleOf(desk.draft);
    this.cancel();
    if (!moves) return shell.say(words(impossible ? 'unsolvable' : 'undecided'));
    if (!timed && moves !== limit) desk.edit(editPuzzle(desk.draft, { limit: moves }));
    shell.say(words(optimal ? 'proven' : 'unproven', { count: moves }));
  }

  cancel(): void {
    this.#running?.abort();
    this.#running = undefined;
  }

  #show({ moves, lowerBound: bound }: MarblesProgress): void {
    const { shell, words } = this.editor;
    this.#moves = moves;
    shell.status = moves ? words('improving', { moves, bound }) : words('searching', { bound });
    shell.requestUpdate();
  }
}
