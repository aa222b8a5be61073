import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { openPage } from '../../test/support/pages.js';
import { loadSubjects } from '../../test/support/subjects.js';

export const LOADER = '<script src="/dist/cdn/parlour.js" defer></script>';

/** One subject for each first load: the five elements, with both games of Luminesweeper. */
export async function mainSubjects() {
  return (await loadSubjects()).filter(({ isMain }) => isMain);
}

export function percentile(values, share) {
  const sorted = values.toSorted((first, second) => first - second);
  return Number(sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))].toFixed(1));
}

/** Gives `work` a function that opens a body in a fresh profile of Chromium, on a slow `network` if there is one. */
export async function onStage(work, { network } = {}) {
  const [browser, server] = await Promise.all([
    launchChromium(),
    serve({ folder: ROOT, gzip: !!network }),
  ]);
  try {
    await work(async (body, files) => {
      Object.assign(server.pages, files);
      server.pages['/'] = htmlPage(body);
      const page = await openPage(browser);
      if (network) await page.emulateNetworkConditions(network);
      await page.goto(server.origin);
      return page;
    });
  } finally {
    await browser.close();
    server.close();
  }
}
