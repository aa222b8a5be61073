// Runs the long checks of `bench/soak/`: all of them, or the one named, with its arguments.
import { run } from './run.mjs';

const [name, ...args] = process.argv.slice(2);

run(process.execPath, ['scripts/build.mjs', '--no-types']);
for (const check of name ? [name] : ['random-games', 'fuzz', 'kill', 'whole-games', 'orca']) {
  run(process.execPath, ['--import', 'tsx', `bench/soak/${check}.js`, ...args]);
}
