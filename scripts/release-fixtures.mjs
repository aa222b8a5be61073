// Records what this version stores and deals, in a new folder of `test/fixtures/releases/`.
// Run with `node --import tsx`, after a build, whenever a stored format gets a new version.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fingerprint } from '../src/core/hash.ts';
import * as games from '../src/rules.ts';
import { awaitGame, openPage } from '../test/support/pages.js';
import { CONFIGS, playRandomGame } from '../test/support/random-games.js';
import { loadSubjects, markupOf } from '../test/support/subjects.js';
import { launchChromium } from './browsers/chromium.mjs';
import { keptThings } from './kept-things.mjs';
import { ROOT } from './run.mjs';
import { htmlPage, serve } from './serve.mjs';
import { storedPlaces } from './stored-places.mjs';

const folder = `test/fixtures/releases/${process.argv[2]}`;

function seededGames() {
  return Object.entries(CONFIGS).flatMap(([name, configs]) =>
    configs.map((_, number) => {
      const { record, state } = playRandomGame(games[name], number, 90);
      const start = fingerprint(games[name].start(record.config, record.seed));
      return { record, start, end: fingerprint(state), verdict: games.verify(record) };
    }),
  );
}

/** Runs in the page: ends one game, begins another, and turns the sound on. */
async function leaveTraces(subjectName, file) {
  const { game } = window;
  const { makeMove, playToEnd } = await import('/test/support/playing.js');
  const subject = Object.values(await import(file)).find(({ name }) => name === subjectName);
  await playToEnd(subject, game);
  await game.saved;
  await game.newGame();
  await makeMove(subject, game);
  game.pause();
  game.shadowRoot.querySelector('[data-action=sound][aria-pressed=false]')?.click();
  await game.saved;
  return { record: game.record, state: game.state };
}

async function storedGames(page, server) {
  const saves = [];
  for (const subject of (await loadSubjects()).filter(({ keys }) => keys)) {
    for (const more of subject.name === 'qombi' ? [{}, { daily: 'UTC' }] : [{}]) {
      server.pages['/'] = htmlPage(
        `<script src="/dist/cdn/parlour.js"></script>${markupOf(subject, more)}`,
      );
      await page.goto(server.origin);
      await awaitGame(page, subject.tag);
      const traces = await page.evaluate(leaveTraces, subject.name, `/${subject.file}`);
      saves.push({ tag: subject.tag, attributes: { ...subject.attributes, ...more }, ...traces });
    }
  }
  return saves;
}

mkdirSync(folder);
const [browser, server] = await Promise.all([launchChromium(), serve({ folder: ROOT })]);
try {
  const page = await openPage(browser);
  const saves = await storedGames(page, server);
  const data = await page.evaluate(() => window.game.exportData());
  const kept = await keptThings(await openPage(browser), server);
  const places = await storedPlaces(await openPage(browser), server);
  for (const [name, value] of Object.entries({ games: seededGames(), saves, data, kept, places })) {
    writeFileSync(`${folder}/${name}.json`, JSON.stringify(value));
  }
} finally {
  await browser.close();
  server.close();
}
