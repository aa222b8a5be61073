const SLICE_MS = 8;

export interface JobOptions<Progress> {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** For work that nobody waits for: each slice follows a frame, and so never comes between a key and its drawing. */
  betweenFrames?: boolean;
}

/** Unlike a timer, a message is neither delayed nor slowed in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

function nextFrame(signal?: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    const end = (): void => {
      cancelAnimationFrame(request);
      signal?.removeEventListener('abort', end);
      resolve(nextTask());
    };
    const request = requestAnimationFrame(end);
    signal?.addEventListener('abort', end);
  });
}

/** Runs a job on the main thread, and hands that back often. Gives undefined if the signal stops it. */
export async function runInSlices<Progress, Result>(
  steps: Generator<Progress, Result, void>,
  { signal, onProgress, betweenFrames }: JobOptions<Progress> = {},
): Promise<Result | undefined> {
  while (!signal?.aborted) {
    if (betweenFrames) await nextFrame(signal);
    const deadline = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < deadline) step = steps.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
    await nextTask();
  }
  return undefined;
}
