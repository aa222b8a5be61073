import { availableParallelism } from 'node:os';
import { capture } from '../run.mjs';
import { splitResults } from './results.mjs';

/** A job spends much of its time waiting for a frame or an answer, so one more than there are cores keeps them busy. */
const LANES = Math.min(availableParallelism() + 1, 4);
/** The longest job takes three minutes. One that hangs must fail, and let the summary come. */
const PATIENCE_MS = process.env.PARLOUR_SOAK ? undefined : 15 * 60_000;

async function runJob({ name, command: [program, ...args], env }) {
  const start = Date.now();
  const { succeeded, output } = await capture(program, args, { env, timeout: PATIENCE_MS });
  const { results, rest } = splitResults(output);
  const seconds = Math.round((Date.now() - start) / 1000);
  if (!succeeded) console.log(rest);
  console.log(`${succeeded ? 'ok    ' : 'FAILED'} ${name}: ${results.length} tests, ${seconds} s`);
  // A file that does not load, or a browser that does not start, fails no test.
  const isUnexplained = !succeeded && !results.some(({ status }) => status === 'failed');
  const all = isUnexplained ? [...results, { status: 'failed', title: 'see above' }] : results;
  return all.map((result) => ({ ...result, job: name }));
}

/** Runs the jobs side by side, and prints the output of those that fail. Gives every test's result. */
export async function runJobs(jobs) {
  const waiting = jobs.values();
  const results = [];
  const lane = async () => {
    for (const job of waiting) results.push(...(await runJob(job)));
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  return results;
}
