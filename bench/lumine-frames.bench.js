// In Chromium: script time for a frame with a full well, and the longest task while a song is decoded.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { lumineLeft } from '../dist/rules.js';
import { launchChromium } from '../scripts/browsers/chromium.mjs';
import { ROOT } from '../scripts/run.mjs';
import { htmlPage, serve } from '../scripts/serve.mjs';
import { awaitGame, openPage } from '../test/support/pages.js';

const ROUNDS = 10;
const THREE_MINUTES = 33 * Math.ceil((180 * 18_157) / 160);

/** Forty pieces side by side fill all 160 cells. The next one waits for two seconds. */
function fullWell(seed) {
  const moves = Array.from({ length: 40 }, (_, piece) => [
    { type: 'slam', direction: 'left' },
    ...Array(2 * (piece % 8)).fill({ type: 'shift', direction: 'right' }),
    { type: 'drop' },
  ]).flat();
  return {
    version: 1,
    game: lumineLeft.game,
    rulesVersion: lumineLeft.version,
    config: {},
    seed,
    moves,
  };
}

function longSkin() {
  const read = (name) => readFileSync(join(ROOT, 'gallery/public/skins/rooftops', name));
  return zipSync({
    'long.Lspec': Buffer.from('BG=bg.png\nPF=tiles.png\nMusic=song.gsm'),
    'bg.png': read('bg.png'),
    'tiles.png': read('tiles.png'),
    'song.gsm': Buffer.alloc(THREE_MINUTES, read('song.gsm')),
  });
}

async function openGame(attributes) {
  server.pages['/'] = htmlPage(
    `<script src="/dist/cdn/parlour.js" defer></script><lumine-sweeper mode="left" sound="rich" ${attributes}></lumine-sweeper>`,
  );
  const page = await openPage(browser, server.origin);
  await awaitGame(page, 'lumine-sweeper');
  await page.click('>>> .well', { offset: { x: 9, y: 9 } });
  return page;
}

async function playRecord(record) {
  const { game } = window;
  await game.load(record);
  game.resume();
  while (game.state.ticks < 1) await new Promise((resolve) => setTimeout(resolve, 10));
  console.timeStamp('begin');
  while (game.state.ticks < 100) await new Promise((resolve) => setTimeout(resolve, 100));
  game.pause();
  console.timeStamp('end');
}

/** The browser's trace has each frame's script, with the render that it asks for. Counting in is left out. */
async function traceFrames(page) {
  await page.tracing.start({ categories: ['devtools.timeline'] });
  for (let round = 0; round < ROUNDS; round++) {
    await page.evaluate(playRecord, fullWell(`full ${round}`));
  }
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
  let isPlaying = false;
  return traceEvents
    .toSorted((first, second) => first.ts - second.ts)
    .filter(({ name, args, tdur }) => {
      if (name === 'TimeStamp') isPlaying = args.data.message === 'begin';
      return isPlaying && name === 'FireAnimationFrame' && tdur;
    });
}

function percentiles(microseconds) {
  const sorted = microseconds.toSorted((first, second) => first - second);
  const at = (share) => (sorted[Math.floor(sorted.length * share)] / 1000).toFixed(1);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms`;
}

/** A timer waits for whatever is running, so its longest wait bounds the longest task. */
async function timeDecoding(withWorker) {
  if (!withWorker) window.Worker = undefined;
  let [longest, last, isPlaying] = [0, performance.now(), false];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    isPlaying ||= this.loopEnd > 170;
    start.apply(this, times);
  };
  const begun = last;
  window.game.play({ type: 'tick', count: 1 });
  while (!isPlaying) {
    await new Promise((resolve) => setTimeout(resolve));
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }
  return [longest, last - begun].map(Math.round);
}

const server = await serve({ folder: ROOT, pages: { '/long.lskin': Buffer.from(longSkin()) } });
const browser = await launchChromium();
try {
  const page = await openGame('');
  const frames = await traceFrames(page);
  console.log(`Full well, music on, ${frames.length} frames`);
  console.log(`  by the clock: ${percentiles(frames.map(({ dur }) => dur))}`);
  console.log(`  CPU time: ${percentiles(frames.map(({ tdur }) => tdur))}`);
  await page.close();
  for (const withWorker of [true, false]) {
    const player = await openGame('skin="/long.lskin"');
    const [longest, total] = await player.evaluate(timeDecoding, withWorker);
    console.log(
      `Three minutes of GSM, ${withWorker ? 'in a worker' : 'in slices'}: playing after ${total} ms, main thread blocked for at most ${longest} ms`,
    );
    await player.close();
  }
} finally {
  await browser.close();
  server.close();
}
