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

/** Each frame counts until the render that it asks for is done. */
async function timeFrames(records) {
  const { game, requestAnimationFrame: request } = window;
  const times = [];
  window.requestAnimationFrame = (callback) =>
    request(async (now) => {
      const start = performance.now();
      callback(now);
      await game.updateComplete;
      if (!game.shadowRoot.querySelector('.count')) times.push(performance.now() - start);
    });
  for (const record of records) {
    await game.load(record);
    game.resume();
    while (game.state.ticks < 100) await new Promise((resolve) => setTimeout(resolve, 50));
    game.pause();
  }
  return times.sort((first, second) => first - second);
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
  const times = await page.evaluate(
    timeFrames,
    Array.from({ length: ROUNDS }, (_, round) => fullWell(`full ${round}`)),
  );
  const percentile = (share) => times[Math.floor(times.length * share)].toFixed(1);
  console.log(
    `Full well, music on, ${times.length} frames: median ${percentile(0.5)} ms, 99th percentile ${percentile(0.99)} ms`,
  );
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
