// The frames and timers of a game that has been played: left alone, and then scrolled out of sight.
import { setTimeout as sleep } from 'node:timers/promises';
import { awaitGame } from '../test/support/pages.js';
import { markupOf } from '../test/support/subjects.js';
import { LOADER, mainSubjects, onStage } from './support/stage.js';

const SETTLING_MS = 1800;
const WATCH_MS = 2000;
const WITH_CLOCKS = [
  { name: 'timed qombi', tag: 'qombi-game', attributes: { timed: '' }, keys: [' '] },
  {
    name: 'classic mines',
    tag: 'lumine-sweeper',
    attributes: { mode: 'right', sweeper: 'off' },
    keys: ['f'],
  },
];

async function activity(page) {
  await sleep(SETTLING_MS);
  await page.tracing.start({ categories: ['devtools.timeline'] });
  await sleep(WATCH_MS);
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
  const count = (name) => traceEvents.filter((event) => event.name === name).length;
  return `${count('PrePaint')} frames, ${count('TimerFire')} timers`;
}

await onStage(async (open) => {
  const rows = {};
  for (const subject of [...(await mainSubjects()), ...WITH_CLOCKS]) {
    const markup = markupOf(subject, subject.lasting);
    const page = await open(`${LOADER}${markup}<p style="height:5000px">`);
    await awaitGame(page, subject.tag);
    const untouched = await activity(page);
    await page.evaluate(() => window.game.shadowRoot.querySelector('[data-focus]').focus());
    for (const key of subject.keys) await page.keyboard.press(key);
    const begun = await activity(page);
    await page.evaluate(() => scrollTo(0, 4000));
    rows[subject.name] = { untouched, begun, 'out of sight': await activity(page) };
    await page.browserContext().close();
  }
  console.log(`In ${WATCH_MS / 1000} seconds:`);
  console.table(rows);
});
