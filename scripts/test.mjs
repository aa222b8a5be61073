// Runs all tests, or with arguments those whose path contains one of them.
import { chosenBrowsers, requireBrowser } from './browsers/find.mjs';
import { installDebianPackages } from './debian.mjs';
import { findFiles } from './files.mjs';
import { run } from './run.mjs';
import { jobsFor } from './tests/jobs.mjs';
import { runJobs } from './tests/run-jobs.mjs';
import { summarise } from './tests/summary.mjs';
import { ORCA_PACKAGES } from '../test/support/orca.js';
import { REFERENCE_PACKAGES } from '../test/support/references.js';
import { WORDPRESS_PACKAGES } from '../test/support/wordpress.js';

/** Servers and a desktop are more than `npm test` should put on a developer's machine unasked. */
const ONLY_FOR_CI = ['postgresql', 'nginx-light', ...WORDPRESS_PACKAGES, ...ORCA_PACKAGES];

const filters = process.argv.slice(2).filter((argument) => !argument.startsWith('--'));
const files = findFiles('test', /\.test\.js$/).filter(
  (path) => !filters.length || filters.some((filter) => path.includes(filter)),
);
if (!files.length) {
  console.error(`No test file has ${filters.join(' or ')} in its path.`);
  process.exit(1);
}

['chromium', ...chosenBrowsers()].forEach(requireBrowser);
installDebianPackages([...REFERENCE_PACKAGES, ...(process.env.CI ? ONLY_FOR_CI : [])]);
if (!process.argv.includes('--no-build')) {
  const needsTypes = files.some((path) => /^test\/(package|server)\//.test(path));
  run(process.execPath, ['scripts/build.mjs', needsTypes ? '--server-types' : '--no-types']);
}
process.exitCode = summarise(await runJobs(jobsFor(files))) ? 0 : 1;
