// Fuzzes each reader for ten minutes of CPU, or for the minutes given, in a process with a capped heap.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { fuzz, READERS } from '../../test/support/fuzz.js';

const [minutes = '10', reader] = process.argv.slice(2);
const cpuSeconds = () => process.cpuUsage().user / 1e6;

async function fuzzHere(name) {
  const { inputs, refused, slowest } = await fuzz(name, () => cpuSeconds() < minutes * 60);
  console.log(
    `${name}: ${inputs} inputs, ${refused} refused, slowest ${slowest.toFixed(0)} ms,`,
    `${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB at most,`,
    `${cpuSeconds().toFixed(0)} s of CPU`,
  );
}

async function fuzzInTurn(waiting) {
  for (let name; (name = waiting.shift());) {
    const child = fork(process.argv[1], [minutes, name], {
      execArgv: [...process.execArgv, '--max-old-space-size=256'],
      timeout: (3 * minutes + 2) * 60_000,
    });
    const [status] = await once(child, 'exit');
    if (status === 0) continue;
    console.error(`${name} failed or hung.`);
    process.exitCode = 1;
  }
}

if (reader) await fuzzHere(reader);
else {
  const waiting = Object.keys(READERS);
  await Promise.all(Array.from({ length: availableParallelism() }, () => fuzzInTurn(waiting)));
}
