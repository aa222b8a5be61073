// Fuzzes all readers at once for ten minutes, or for the minutes given, each in a process with a capped heap.
import { fork } from 'node:child_process';
import { fuzz, READERS } from '../../test/support/fuzz.js';

const [minutes = '10', reader] = process.argv.slice(2);

if (reader) {
  const deadline = Date.now() + minutes * 60_000;
  const { inputs, refused, slowest } = await fuzz(reader, () => Date.now() < deadline);
  const { maxRSS, userCPUTime } = process.resourceUsage();
  console.log(
    `${reader}: ${inputs} inputs, ${refused} refused, slowest ${slowest.toFixed(0)} ms,`,
    `${(maxRSS / 1024).toFixed(0)} MB at most, ${(userCPUTime / 1e6).toFixed(0)} s of CPU`,
  );
} else {
  for (const name of Object.keys(READERS)) {
    const execArgv = [...process.execArgv, '--max-old-space-size=256'];
    const child = fork(process.argv[1], [minutes, name], {
      execArgv,
      timeout: (+minutes + 2) * 60_000,
    });
    child.on('exit', (status) => {
      if (status === 0) return;
      console.error(`${name} failed or hung.`);
      process.exitCode = 1;
    });
  }
}
