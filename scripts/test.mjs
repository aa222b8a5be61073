// Runs all tests, or with arguments those whose path contains one of them.
import { chosenBrowsers, requireBrowser } from './browsers/find.mjs';
import { installDebianPackages } from './debian.mjs';
import { findFiles } from './files.mjs';
import { run, tryRun } from './run.mjs';
import { REFERENCE_PACKAGES } from '../test/support/references.js';

/** These run two at a time. A test with a browser has the machine to itself. */
const WITHOUT_BROWSER =
  /^test\/(node\/|package\/(cli|public-api|types)\.|server\/(boards|guards|kills|rooms|secrets)\.)/;

const filters = process.argv.slice(2).filter((argument) => !argument.startsWith('--'));

function testFiles(folder) {
  return findFiles(`test/${folder}`, /\.test\.js$/).filter(
    (path) => !filters.length || filters.some((filter) => path.includes(filter)),
  );
}

function runInNode(files, ...flags) {
  const args = ['--import', 'tsx', '--test', '--test-reporter=spec', ...flags, ...files];
  return !files.length || tryRun(process.execPath, args);
}

function runInBrowser(name, files) {
  const command = ['web-test-runner', ...files];
  const display = name === 'webkit' ? ['xvfb-run', '-a', '-s', '-screen 0 1280x1024x24'] : [];
  const [program, ...args] = [...display, ...command];
  return !files.length || tryRun(program, args, { env: { PARLOUR_BROWSERS: name } });
}

['chromium', ...chosenBrowsers()].forEach(requireBrowser);
// A database server is more than `npm test` should put on a developer's machine unasked.
installDebianPackages([...REFERENCE_PACKAGES, ...(process.env.CI ? ['postgresql'] : [])]);
if (!process.argv.includes('--no-build')) {
  run(process.execPath, ['scripts/build.mjs']);
  run(process.execPath, ['scripts/build-server.mjs']);
}

const inNode = ['node', 'package', 'server'].flatMap(testFiles);
const withoutBrowser = inNode.filter((path) => WITHOUT_BROWSER.test(path));
const withBrowser = inNode.filter((path) => !WITHOUT_BROWSER.test(path));
const results = [
  runInNode(withoutBrowser, '--test-concurrency=2'),
  ...chosenBrowsers().map((name) => runInBrowser(name, testFiles('browser'))),
  runInNode(withBrowser, '--test-concurrency=1'),
];
process.exitCode = results.every(Boolean) ? 0 : 1;
