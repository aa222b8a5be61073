import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from './scripts/browsers/chromium.mjs';
import { chosenBrowsers, requireBrowser } from './scripts/browsers/find.mjs';
import { packageImports } from './scripts/browsers/package-imports.mjs';
import { examples, hostPages, realInput } from './scripts/browsers/test-server.mjs';
import { testSites } from './scripts/browsers/test-sites.mjs';
import { WebKitLauncher } from './scripts/browsers/webkit.mjs';
import { workerSourceForTests } from './scripts/build/worker-source.mjs';
import { freePort } from './scripts/serve.mjs';
import { browserReporter } from './scripts/tests/browser-reporter.mjs';

const isWatching = process.argv.includes('--watch');
const defaultViewport = { width: 1000, height: 760 };

/** The launcher would shrink each page to 800 × 600, which is lower than a game. */
async function createPage({ context }) {
  return Object.assign(await context.newPage(), { setViewport: async () => undefined });
}

function puppeteerLauncher(name, options) {
  const launchOptions = { ...options, defaultViewport };
  return Object.assign(chromeLauncher({ puppeteer, launchOptions, createPage }), { name });
}

const LAUNCHERS = {
  chromium: () => puppeteerLauncher('Chromium', chromiumOptions()),
  firefox: () =>
    puppeteerLauncher('Firefox', { browser: 'firefox', executablePath: requireBrowser('firefox') }),
  webkit: () => new WebKitLauncher(defaultViewport),
};

export default {
  files: 'test/browser/**/*.test.js',
  nodeResolve: { exportConditions: ['browser'] },
  // Real input goes to one focused page at a time.
  concurrency: 1,
  concurrentBrowsers: 1,
  browsers: chosenBrowsers().map((name) => LAUNCHERS[name]()),
  // Several runners work side by side.
  port: Number(await freePort()),
  reporters: isWatching
    ? [defaultReporter()]
    : [defaultReporter({ reportTestProgress: false }), browserReporter()],
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 600_000,
  testFramework: {
    config: {
      timeout: 60_000,
      forbidOnly: true,
      fgrep: process.env.PARLOUR_GREP,
    },
  },
  filterBrowserLogs: ({ args }) => !String(args[0]).includes('Lit is in dev mode'),
  middleware: [examples, testSites, hostPages],
  plugins: [
    realInput(),
    packageImports({ isSource: isWatching }),
    workerSourceForTests(),
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
  ],
  testRunnerHtml: (framework) => `<!doctype html>
    <html lang="en" ${process.env.CI ? 'data-ci' : ''}>
      <title>Parlour tests</title>
      <body style="margin: 0"><script type="module" src="${framework}"></script></body>
    </html>`,
};
