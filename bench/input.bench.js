// Main-thread time from a key to the end of its frame's work, with the CPU slowed four times.
import { setTimeout as sleep } from 'node:timers/promises';
import { awaitGame } from '../test/support/pages.js';
import { markupOf } from '../test/support/subjects.js';
import { LOADER, mainSubjects, onStage, percentile } from './support/stage.js';

const PRESSES = 80;
const FRAME_MS = 1000 / 60;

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

async function pressKeys(page, { keys }, count) {
  for (let press = 0; press < count; press++) {
    await page.evaluate(async () => {
      if (!window.game.legalMoves().length) await window.game.newGame();
      window.game.shadowRoot.querySelector('[data-focus]').focus();
    });
    await page.keyboard.press(keys[press % keys.length]);
    await sleep(90);
  }
}

await onStage(async (open) => {
  const rows = [];
  for (const subject of await mainSubjects()) {
    const page = await open(LOADER + markupOf(subject));
    await awaitGame(page, subject.tag);
    await page.evaluate(() => window.game.shadowRoot.querySelector('[data-focus]').focus());
    await page.waitForNetworkIdle({ idleTime: 300 });
    await page.emulateCPUThrottling(4);
    await page.evaluate(watchKeys);
    await pressKeys(page, subject, PRESSES);
    const { costs, longTasks } = await page.evaluate(() => ({
      costs: window.costs,
      longTasks: window.longTasks,
    }));
    rows.push({
      game: subject.name,
      'median, ms': percentile(costs, 0.5),
      '95th, ms': percentile(costs, 0.95),
      'within a frame, %': Math.round(
        (100 * costs.filter((cost) => cost <= FRAME_MS).length) / costs.length,
      ),
      'tasks over 50 ms': longTasks.length,
      'longest, ms': Math.max(0, ...longTasks),
    });
    await page.browserContext().close();
  }
  console.table(rows);
});
