// Main-thread time from a key to the end of its frame's work, with the CPU slowed four times.
import { setTimeout as sleep } from 'node:timers/promises';
import { awaitGame } from '../test/support/pages.js';
import { markupOf } from '../test/support/subjects.js';
import { LOADER, mainSubjects, onStage, percentile } from './support/stage.js';

const PRESSES = 120;
const PAUSE_MS = 120;
const FRAME_MS = 1000 / 60;
/** The least that a page can do for a key. It shows what the machine and the browser take. */
const PLAIN_BUTTON = '<button autofocus onkeydown="this.textContent++">0</button>';

/** The wait for the display's next refresh is left out: no code can shorten it. */
function watchKeys() {
  const inNextTask = (work) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = work;
    port2.postMessage(0);
  };
  window.costs = [];
  window.longTasks = [];
  new PerformanceObserver((list) =>
    window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  addEventListener(
    'keydown',
    () => {
      const pressed = performance.now();
      let handled;
      inNextTask(() => (handled ??= performance.now()));
      requestAnimationFrame(() => {
        const frame = performance.now();
        handled ??= frame;
        inNextTask(() => window.costs.push(handled - pressed + performance.now() - frame));
      });
    },
    true,
  );
}

async function keepPlaying() {
  if (window.game?.legalMoves().length === 0) await window.game.newGame();
  window.game?.shadowRoot.querySelector('[data-focus]').focus();
}

async function measure(page, keys) {
  await page.evaluate(keepPlaying);
  await page.waitForNetworkIdle({ idleTime: 300 });
  await page.emulateCPUThrottling(4);
  await page.evaluate(watchKeys);
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press(keys[press % keys.length]);
    await sleep(PAUSE_MS / 2);
    await page.evaluate(keepPlaying);
    await sleep(PAUSE_MS / 2);
  }
  const [costs, longTasks] = await page.evaluate(() => [window.costs, window.longTasks]);
  await page.browserContext().close();
  const inTime = costs.filter((cost) => cost <= FRAME_MS);
  return {
    'median, ms': percentile(costs, 0.5),
    '95th, ms': percentile(costs, 0.95),
    'within a frame, %': Math.round((100 * inTime.length) / costs.length),
    'tasks over 50 ms': longTasks.length,
    'longest, ms': Math.max(0, ...longTasks),
  };
}

await onStage(async (open) => {
  const rows = { 'plain button': await measure(await open(PLAIN_BUTTON), ['a']) };
  for (const subject of await mainSubjects()) {
    const page = await open(LOADER + markupOf(subject, { seed: 'bench', ...subject.lasting }));
    await awaitGame(page, subject.tag);
    rows[subject.name] = await measure(page, subject.keys);
  }
  console.table(rows);
});
