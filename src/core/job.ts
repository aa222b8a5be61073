/**
 * Long work as a generator that yields its progress every few milliseconds, so that the same code
 * runs to its end in Node, in a worker, or in slices on a page's main thread.
 */
export type Job<Input, Progress, Result> = (input: Input) => Generator<Progress, Result, void>;

export function finishJob<Progress, Result>(
  steps: Generator<Progress, Result, void>,
  onProgress?: (progress: Progress) => void,
): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}
