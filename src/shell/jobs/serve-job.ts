import { messageOf } from '../../core/errors.js';
import { finishJob, type Job } from '../../core/job.js';

const PROGRESS_INTERVAL_MS = 100;

export type WorkerReport<Progress, Result> =
  | { kind: 'progress'; progress: Progress }
  | { kind: 'result'; result: Result }
  | { kind: 'failure'; message: string };

/** The worker's side of `runJob`. */
export function serveJob<Input, Progress, Result>(job: Job<Input, Progress, Result>): void {
  const report = (message: WorkerReport<Progress, Result>): void => postMessage(message);
  addEventListener('message', ({ data }: MessageEvent<Input>) => {
    let reportedAt = performance.now();
    try {
      const result = finishJob(job(data), (progress) => {
        if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
        reportedAt = performance.now();
        report({ kind: 'progress', progress });
      });
      report({ kind: 'result', result });
    } catch (error) {
      report({ kind: 'failure', message: messageOf(error) });
    }
  });
}
