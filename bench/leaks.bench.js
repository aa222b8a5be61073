// Adds, plays and removes each element 200 times, and counts what stays behind.
import { addPlayAndRemove, countAlive } from '../test/support/leaks.js';
import { markupOf } from '../test/support/subjects.js';
import { LOADER, mainSubjects, onStage } from './support/stage.js';

const [WARM_UP, ROUNDS] = [40, 200];

async function census(page, tag) {
  // The events of cancelled animations wait for a frame.
  await page.evaluate(
    () => new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 1500)),
  );
  // A snapshot collects until nothing more is freed. One pass leaves a few unreachable elements.
  const session = await page.createCDPSession();
  await session.send('HeapProfiler.takeHeapSnapshot');
  await session.detach();
  const [elements, workers, audio] = [
    await countAlive(page, tag),
    await countAlive(page, 'Worker'),
    await countAlive(page, 'AudioContext'),
  ];
  const { Nodes, JSEventListeners, JSHeapUsedSize } = await page.metrics();
  return {
    elements,
    workers,
    audio,
    nodes: Nodes,
    listeners: JSEventListeners,
    'heap, kB': Math.round(JSHeapUsedSize / 1000),
  };
}

await onStage(async (open) => {
  const rows = {};
  for (const subject of await mainSubjects()) {
    const page = await open(LOADER);
    const markup = markupOf(subject, { sound: 'rich' });
    await page.mouse.click(900, 700);
    await page.evaluate((tag) => window.Parlour.load(tag), subject.tag);
    await page.evaluate(addPlayAndRemove, markup, WARM_UP);
    const before = await census(page, subject.tag);
    await page.evaluate(addPlayAndRemove, markup, ROUNDS);
    const after = await census(page, subject.tag);
    rows[subject.name] = Object.fromEntries(
      Object.keys(after).map((key) => [key, `${before[key]} → ${after[key]}`]),
    );
    await page.browserContext().close();
  }
  console.table(rows);
});
