import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { openPage } from '../../test/support/pages.js';
import { loadSubjects } from '../../test/support/subjects.js';

export const LOADER = '<script src="/dist/cdn/parlour.js" defer></script>';

/** One subject for each first load: the five elements, with both games of Luminesweeper. */
export async function mainSubjects() {
  return (await loadSubjects()).filter(({ budget, keys }) => budget && keys);
}

export function percentile(values, share) {
  const sorted = values.toSorted((first, second) => first - second);
  return Number(sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))].toFixed(1));
}

/** Gives `work` a function that opens a body in a fresh profile of Chromium. */
export async function onStage(work) {
  const [browser, server] = await Promise.all([launchChromium(), serve({ folder: ROOT })]);
  try {
    await work((body) => {
      server.pages['/'] = htmlPage(body);
      return openPage(browser, server.origin);
    });
  } finally {
    await browser.close();
    server.close();
  }
}
