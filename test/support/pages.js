/** Opens a page in a profile of its own. `problems` gathers uncaught errors and console errors. */
export async function openPage(browser, url) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.problems = [];
  page.on('pageerror', (error) => page.problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && page.problems.push(message.text()));
  await page.setViewport({ width: 1000, height: 760 });
  if (url) await page.goto(url);
  return page;
}

/** Pages that stay open would go on drawing, and slow the tests that follow. */
export function closePages(browser) {
  const own = browser
    .browserContexts()
    .filter((context) => context !== browser.defaultBrowserContext());
  return Promise.all(own.map((context) => context.close()));
}

/** Waits for a game, and makes it the page's `game`. */
export async function awaitGame(page, tag) {
  await page.waitForSelector(`${tag}:defined`);
  await page.evaluate((name) => (window.game = document.querySelector(name)).ready, tag);
}

/** Waits for a node inside the page's `game`. */
export function awaitPart(page, selector) {
  return page.waitForFunction(
    (wanted) => window.game.shadowRoot.querySelector(wanted),
    {},
    selector,
  );
}

/** Asks for a game's first hint, and agrees to what it costs. */
export async function takeHint(page, action = 'hint') {
  await page.click(`>>> [data-action=${action}]`);
  await awaitPart(page, 'dialog[open] .primary:focus');
  // An Enter at once would count as a slip of the finger.
  await new Promise((resolve) => setTimeout(resolve, 500));
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => window.game.state.helped);
}
