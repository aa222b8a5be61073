// Runs the long checks: all of them, or the one named, with its arguments.
import { run } from './run.mjs';

/** These are in `bench/soak/`. */
const CHECKS = ['random-games', 'fuzz', 'kill', 'whole-games', 'orca'];
/** These are tests, of which `npm test` runs a short case. */
const TESTS = {
  'server-kills': 'test/server/kills',
  brands: 'test/package/brands',
  routers: 'test/package/routers',
  convergence: 'test/server/convergence',
};

const [name, ...args] = process.argv.slice(2);

run(process.execPath, ['scripts/build.mjs', '--no-types']);
for (const check of name ? [name] : [...CHECKS, ...Object.keys(TESTS)]) {
  const command = TESTS[check]
    ? ['scripts/test.mjs', '--no-build', TESTS[check]]
    : ['--import', 'tsx', `bench/soak/${check}.js`, ...args];
  run(process.execPath, command, { env: { PARLOUR_SOAK: 'on' } });
}
