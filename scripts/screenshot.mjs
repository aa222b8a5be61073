// Takes the README's picture from the built scripts.
import { setTimeout as sleep } from 'node:timers/promises';
import { awaitGame, openPage } from '../test/support/pages.js';
import { launchChromium } from './browsers/chromium.mjs';
import { htmlPage, serve } from './serve.mjs';

const GAMES = {
  'qombi-game': '',
  'quimbee-table': 'players="Ada, Max"',
  'lumine-sweeper': 'mode="right" columns="9" rows="12" mines="16" sweeper="off"',
  'marbles-board': 'level="9"',
  'card-table': '',
};
const OPENINGS = {
  'quimbee-table': [{ type: 'roll' }],
  'lumine-sweeper': [{ type: 'uncover', x: 4, y: 5 }],
};

const markup = Object.entries(GAMES).map(
  ([tag, attributes]) => `<${tag} seed="readme" ${attributes}></${tag}>`,
);
const body = `<script src="parlour.js"></script>
  <body style="display:flex;gap:12px;margin:12px;background:#e9e4d8">${markup.join('')}`;
const [browser, server] = await Promise.all([
  launchChromium(),
  serve({ folder: 'dist/cdn', pages: { '/': htmlPage(body) } }),
]);
const page = await openPage(browser);
await page.setViewport({ width: 1872, height: 664 });
await page.goto(server.origin);
for (const tag of Object.keys(GAMES)) {
  await awaitGame(page, tag);
  await page.evaluate(
    (moves) => moves.forEach((move) => window.game.play(move)),
    OPENINGS[tag] ?? [],
  );
}
await sleep(2500);
await page.screenshot({ path: 'docs/games.jpg', quality: 85 });
await browser.close();
server.close();
