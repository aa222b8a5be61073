import type { Job } from '../../core/job.js';
import type { WorkerReport } from './serve-job.js';
import { runInSlices, type JobOptions } from './slices.js';

/** Two ways to load one module that exports a `job`. */
export interface JobModule<Input, Progress, Result> {
  /** `() => import('./name.js?worker-source')` */
  source(): Promise<{ default: string }>;
  /** `() => import('./name.js')` */
  local(): Promise<{ job: Job<Input, Progress, Result> }>;
}

class WorkerRefused extends Error {}

interface WorkerPolicy {
  createScriptURL(url: string): string;
}

interface TrustedTypes {
  createPolicy(name: string, rules: WorkerPolicy): WorkerPolicy;
}

let workersRefused = false;
let policy: WorkerPolicy | undefined;

/** From a blob, a worker starts whichever origin or bundler our files came from. */
function startWorker(url: string): Worker {
  try {
    const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
    policy ??= trustedTypes?.createPolicy('parlour-worker', { createScriptURL: (own) => own });
    return new Worker(policy?.createScriptURL(url) ?? url);
  } catch {
    throw new WorkerRefused();
  }
}

async function runInWorker<Progress, Result>(
  source: string,
  input: unknown,
  { signal, onProgress }: JobOptions<Progress>,
): Promise<Result | undefined> {
  if (signal?.aborted) return undefined;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const finished = new AbortController();
  let worker: Worker | undefined;
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => resolve(undefined), { signal: finished.signal });
      worker = startWorker(url);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new WorkerRefused());
      };
      worker.onmessage = ({ data }: MessageEvent<WorkerReport<Progress, Result>>) => {
        if (data.kind === 'progress') onProgress?.(data.progress);
        else if (data.kind === 'result') resolve(data.result);
        else reject(new Error(data.message));
      };
      worker.postMessage(input);
    });
  } finally {
    finished.abort();
    worker?.terminate();
    URL.revokeObjectURL(url);
  }
}

/**
 * Runs a job in a worker, or in short slices where the page's policy allows none.
 * Gives undefined if the signal stops it.
 */
export async function runJob<Input, Progress, Result>(
  module: JobModule<Input, Progress, Result>,
  input: Input,
  options: JobOptions<Progress> = {},
): Promise<Result | undefined> {
  if (!workersRefused) {
    try {
      return await runInWorker<Progress, Result>((await module.source()).default, input, options);
    } catch (error) {
      if (!(error instanceof WorkerRefused)) throw error;
      workersRefused = true;
    }
  }
  return runInSlices((await module.local()).job(input), options);
}
