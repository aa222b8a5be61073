// Plays each game to its end in five ways, deciding by the accessibility tree alone.
// Arguments narrow it to games and ways by name. `PARLOUR_PICTURES` names a folder for screenshots.
import assert from 'node:assert/strict';
import { verify } from '../../src/rules.ts';
import { awaitGame } from '../../test/support/pages.js';
import { markupOf } from '../../test/support/subjects.js';
import { LOADER, onStage } from '../support/stage.js';
import { GAMES } from './whole-games/games.js';
import { byKeys, byMouse, byScreenReader, byTouch } from './whole-games/hands.js';
import { Player } from './whole-games/player.js';

const DESK = { width: 1000, height: 660 };
const WAYS = {
  touch: { hand: byTouch, viewport: { width: 360, height: 660, hasTouch: true, isMobile: true } },
  keyboard: { hand: byKeys, viewport: DESK, media: { 'prefers-color-scheme': 'dark' } },
  reader: { hand: byScreenReader, viewport: DESK, turnBasedOnly: true },
  // A window of 1280 × 720 at 200%.
  zoom: { hand: byMouse, viewport: { width: 640, height: 360, deviceScaleFactor: 2 } },
  forced: { hand: byMouse, viewport: DESK, media: { 'forced-colors': 'active' } },
};

function chosen(table) {
  const named = Object.entries(table).filter(([name]) => process.argv.includes(name));
  return named.length ? named : Object.entries(table);
}

async function setUp(page, game, { viewport, media = {} }) {
  await page.setViewport(viewport);
  await awaitGame(page, game.tag);
  const session = await page.createCDPSession();
  const features = Object.entries(media).map(([name, value]) => ({ name, value }));
  await session.send('Emulation.setEmulatedMedia', { features });
  // Faster animations also hurry the frames' clock, which Luminesweeper goes by.
  if (game.tag !== 'lumine-sweeper')
    await session.send('Animation.setPlaybackRate', { playbackRate: 5 });
  return session;
}

async function playOnce(page, game, way, name) {
  const player = new Player(page, await setUp(page, game, way), way.hand, name);
  await game.play(player);
  await player.find('button', /^Share$/);
  await player.pose('end');
  const [record, score] = await page.evaluate(() => [window.game.record, window.game.score]);
  assert.deepEqual(verify(record), { score, outcome: game.outcome ?? verify(record).outcome });
  assert.deepEqual(page.problems, []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  return `${verify(record).outcome} with ${score} points after ${player.inputs} inputs`;
}

await onStage(async (open) => {
  for (const [gameName, game] of chosen(GAMES)) {
    for (const [wayName, way] of chosen(WAYS)) {
      if (way.turnBasedOnly && game.realTime) continue;
      const name = `${gameName}-${wayName}`;
      const page = await open(LOADER + markupOf(game));
      const result = await playOnce(page, game, way, name).catch((error) => {
        process.exitCode = 1;
        return `FAILED: ${error.message}`;
      });
      console.log(`${name}: ${result}`);
      await page.browserContext().close();
    }
  }
});
