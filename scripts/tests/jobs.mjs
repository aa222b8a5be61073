import { dirname } from 'node:path';
import { chosenBrowsers } from '../browsers/find.mjs';

const DISPLAY = ['xvfb-run', '-a', '-s', '-screen 0 1280x1024x24'];
const REPORTERS = [
  ['spec', 'stdout'],
  ['./scripts/tests/node-reporter.mjs', 'stdout'],
].flatMap(([name, to]) => [`--test-reporter=${name}`, `--test-reporter-destination=${to}`]);

function byFolder(files) {
  const folders = [...new Set(files.map(dirname))];
  return folders.map((folder) => [folder, files.filter((path) => dirname(path) === folder)]);
}

function inNode(name, files) {
  const flags = ['--import', 'tsx', '--test', '--test-concurrency=1', ...REPORTERS];
  return { name, command: [process.execPath, ...flags, ...files] };
}

function inBrowser(browser, folder, files) {
  return {
    name: `${folder} in ${browser}`,
    command: [...(browser === 'webkit' ? DISPLAY : []), 'web-test-runner', ...files],
    env: { PARLOUR_BROWSERS: browser },
  };
}

/** Each job is a process, with a browser of its own if it needs one. Short ones come last, to fill the gaps. */
export function jobsFor(files) {
  const under = (pattern) => files.filter((path) => pattern.test(path));
  return [
    ...under(/^test\/(package|server)\//).map((path) => inNode(path, [path])),
    ...chosenBrowsers().flatMap((browser) =>
      byFolder(under(/^test\/browser\//)).map((group) => inBrowser(browser, ...group)),
    ),
    ...byFolder(under(/^test\/node\//)).map((group) => inNode(...group)),
  ];
}
