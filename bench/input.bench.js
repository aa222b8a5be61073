// Main-thread time from a key, a tap or a step of a drag to the end of its frame's work, with the
// CPU slowed four times. Arguments narrow it to games, by their script's name, and to inputs.
import { setTimeout as sleep } from 'node:timers/promises';
import { awaitGame } from '../test/support/pages.js';
import { markupOf } from '../test/support/subjects.js';
import { LOADER, mainSubjects, onStage, percentile } from './support/stage.js';

const INPUTS = 120;
const PAUSE_MS = 120;
const DRAG_STEPS = 12;

/** The least that a page can do for an input. It shows what the machine and the browser take. */
const PLAIN_BUTTON = {
  name: 'plain button',
  keys: ['a'],
  tap: ['button'],
  drag: 'button',
  markup: `<button autofocus style="padding:60px" onkeydown="this.textContent++" onclick="this.textContent++"
    onpointermove="if (event.buttons) this.style.translate = event.x - 70 + 'px'">0</button>`,
};

/** What is tapped in turn, and what is dragged, by the name of the game's script. */
const TARGETS = {
  qombi: {
    tap: [
      '.place:nth-child(1)',
      '.place:nth-child(2)',
      '.place:nth-child(7)',
      '[data-action=take]',
    ],
  },
  quimbee: { tap: ['.main', '.die:nth-child(1)', '.die:nth-child(2)', '.box:not(.filled)'] },
  blocks: { tap: ['canvas'], drag: 'canvas' },
  mines: { tap: ['[role=gridcell][aria-label=covered]'] },
  marbles: { tap: ['[role=gridcell][data-marble]'], drag: '[role=gridcell][data-marble]' },
  klondike: { tap: ['.card'], drag: '.movable' },
};

/** The wait for the display's next refresh is left out: no code can shorten it. */
function watchInput(types) {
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
  const measure = ({ type, buttons }) => {
    if (type === 'pointermove' && !buttons) return;
    const pressed = performance.now();
    let handled;
    inNextTask(() => (handled ??= performance.now()));
    requestAnimationFrame(() => {
      const frame = performance.now();
      handled ??= frame;
      inNextTask(() => window.costs.push(handled - pressed + performance.now() - frame));
    });
  };
  for (const type of types) addEventListener(type, measure, true);
}

async function keepPlaying() {
  if (window.game?.legalMoves().length === 0) await window.game.newGame();
  window.game?.shadowRoot.querySelector('[data-focus]').focus();
}

function middleOf(selector) {
  const { x, y, width, height } = (window.game?.shadowRoot ?? document)
    .querySelector(selector)
    .getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

async function rest(page) {
  await sleep(PAUSE_MS / 2);
  await page.evaluate(keepPlaying);
  await sleep(PAUSE_MS / 2);
}

async function pressKeys(page, { keys }) {
  for (let press = 0; press < INPUTS; press++) {
    await page.keyboard.press(keys[press % keys.length]);
    await rest(page);
  }
}

async function tapTargets(page, { tap }) {
  for (let count = 0; count < INPUTS / 2; count++) {
    await page.mouse.click(...(await page.evaluate(middleOf, tap[count % tap.length])), {
      delay: PAUSE_MS,
    });
    await rest(page);
  }
}

async function dragTarget(page, { drag }) {
  for (let count = 0; count < INPUTS / DRAG_STEPS; count++) {
    const [x, y] = await page.evaluate(middleOf, drag);
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (let step = 1; step <= DRAG_STEPS; step++) {
      await page.mouse.move(x + step * (count % 2 ? -4 : 4), y);
      await sleep(PAUSE_MS / 2);
    }
    await page.mouse.up();
    await rest(page);
  }
}

/** A tap costs what its press and its release do together. */
const KINDS = {
  keys: { types: ['keydown'], run: pressKeys },
  tap: { types: ['pointerdown', 'pointerup'], run: tapTargets },
  drag: { types: ['pointermove'], run: dragTarget },
};

async function measure(page, { types, run }, subject) {
  await page.evaluate(keepPlaying);
  await page.waitForNetworkIdle({ idleTime: 300 });
  await page.emulateCPUThrottling(4);
  await page.evaluate(watchInput, types);
  await run(page, subject);
  const [parts, longTasks] = await page.evaluate(() => [window.costs, window.longTasks]);
  await page.browserContext().close();
  const costs = types[1]
    ? parts.flatMap((cost, index) => (index % 2 ? parts[index - 1] + cost : []))
    : parts;
  return {
    'median, ms': percentile(costs, 0.5),
    '95th, ms': percentile(costs, 0.95),
    'tasks over 50 ms': longTasks.length,
    'longest, ms': Math.max(0, ...longTasks),
  };
}

function chosen(all, nameOf) {
  const named = all.filter((item) => process.argv.includes(nameOf(item)));
  return named.length ? named : all;
}

await onStage(async (open) => {
  const games = chosen(await mainSubjects(), ({ script }) => script);
  for (const kind of chosen(Object.keys(KINDS), String)) {
    const rows = {};
    for (const given of [PLAIN_BUTTON, ...games]) {
      const subject = { ...given, ...TARGETS[given.script] };
      if (!subject[kind]) continue;
      const page = await open(
        subject.markup ?? LOADER + markupOf(subject, { seed: 'bench', ...subject.lasting }),
      );
      if (subject.tag) await awaitGame(page, subject.tag);
      const row = (rows[subject.name] = await measure(page, KINDS[kind], subject));
      row['× button'] = Number(
        (row['median, ms'] / rows[PLAIN_BUTTON.name]['median, ms']).toFixed(2),
      );
    }
    console.log(kind);
    console.table(rows);
  }
});
