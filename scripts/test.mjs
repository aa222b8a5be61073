// Runs all tests, or with arguments those whose path contains one of them.
import { chosenBrowsers, requireBrowser } from './browsers/find.mjs';
import { installDebianPackages } from './debian.mjs';
import { findFiles } from './files.mjs';
import { run, start, startInBackground } from './run.mjs';
import { REFERENCE_PACKAGES } from '../test/support/references.js';

/** These run beside the others, of which one at a time has a browser. */
const WITHOUT_BROWSER =
  /^test\/(node\/|package\/(cli|public-api|types)\.|server\/(boards|guards|kills|rooms|secrets)\.)/;
const NODE_TEST = ['--import', 'tsx', '--test', '--test-reporter=spec', '--test-concurrency=1'];

const filters = process.argv.slice(2).filter((argument) => !argument.startsWith('--'));

function testFiles(...folders) {
  return folders
    .flatMap((folder) => findFiles(`test/${folder}`, /\.test\.js$/))
    .filter((path) => !filters.length || filters.some((filter) => path.includes(filter)));
}

function runInNode(files) {
  return !files.length || start(process.execPath, [...NODE_TEST, ...files]);
}

function runInBrowser(name, files) {
  const command = ['web-test-runner', ...files];
  const display = name === 'webkit' ? ['xvfb-run', '-a', '-s', '-screen 0 1280x1024x24'] : [];
  const [program, ...args] = [...display, ...command];
  return !files.length || start(program, args, { env: { PARLOUR_BROWSERS: name } });
}

/** Gives a function that waits for the tests, prints their report and says whether they passed. */
function runAside(files) {
  if (!files.length) return () => true;
  const running = startInBackground(process.execPath, [...NODE_TEST, ...files]);
  return async () => {
    const { isSuccess, output } = await running;
    process.stdout.write(output);
    return isSuccess;
  };
}

['chromium', ...chosenBrowsers()].forEach(requireBrowser);
installDebianPackages(REFERENCE_PACKAGES);
if (!process.argv.includes('--no-build')) {
  run(process.execPath, ['scripts/build.mjs']);
  run(process.execPath, ['scripts/build-server.mjs']);
}

const inNode = testFiles('node', 'package', 'server');
const reportAside = runAside(inNode.filter((path) => WITHOUT_BROWSER.test(path)));
const results = [];
for (const name of chosenBrowsers()) results.push(await runInBrowser(name, testFiles('browser')));
results.push(await reportAside());
results.push(await runInNode(inNode.filter((path) => !WITHOUT_BROWSER.test(path))));
process.exitCode = results.every(Boolean) ? 0 : 1;
