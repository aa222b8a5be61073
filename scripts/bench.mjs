// Runs all benchmarks, or with arguments those whose name contains one of them.
import { findFiles } from './files.mjs';
import { installDebianPackages } from './debian.mjs';
import { run, tryRun } from './run.mjs';
import { REFERENCE_PACKAGES } from '../test/support/references.js';

const filters = process.argv.slice(2);
const benchmarks = findFiles('bench', /\.bench\.js$/).filter(
  (path) => !filters.length || filters.some((filter) => path.includes(filter)),
);

installDebianPackages(REFERENCE_PACKAGES);
run(process.execPath, ['scripts/build.mjs', '--no-types']);
if (!filters.length) tryRun(process.execPath, ['scripts/size.mjs']);
for (const path of benchmarks) {
  console.log(`\n${path}`);
  run(process.execPath, ['--import', 'tsx', path].slice(/server-|hints/.test(path) ? 0 : 2));
}
