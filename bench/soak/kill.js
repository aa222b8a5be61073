// Kills Chromium at random moments of play on a real profile, and checks what the next start finds.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { Random } from '../../src/core/random.ts';
import { awaitGame } from '../../test/support/pages.js';

const KILLS = Number(process.argv[2] ?? 100);
const GAMES = {
  'qombi-game': '',
  'quimbee-table': '',
  'lumine-sweeper': 'mode="left"',
  'marbles-board': 'level="10"',
  'card-table': 'game="hearts"',
};

/** Runs in the page: plays without end, and reports all that `saved` confirms. */
async function playForEver() {
  const { game } = window;
  const name = () => game.record.seed;
  const steps = () => game.record.moves.filter(({ type }) => type !== 'tick').length;
  for (;;) {
    game.resume();
    for (let burst = 0; burst < 3 && game.legalMoves().length; burst++) {
      const moves = game.legalMoves();
      game.play(
        moves.find(({ type }) => type === 'drop') ??
          moves[Math.floor(Math.random() * moves.length)],
      );
    }
    // A game of Hearts would outlast all its visits.
    if (game.localName === 'card-table' && steps() > 30 && game.legalMoves().length)
      game.play({ type: 'resign' });
    const progress = { seed: name(), steps: steps(), isOver: !game.legalMoves().length };
    if (await game.saved) await window.report({ confirmed: progress });
    if (progress.isOver) await game.newGame();
  }
}

async function inspect() {
  const { game } = window;
  game.pause();
  await game.saved;
  const { values } = await game.exportData();
  const { seed, moves } = game.record;
  const statistics = values[`${game.localName}/${game.record.game}/statistics`]?.data;
  const counted = Object.values(statistics?.tallies ?? {}).reduce(
    (total, { played }) => total + played,
    0,
  );
  return {
    seed,
    counted,
    isOver: !game.legalMoves().length,
    steps: moves.filter(({ type }) => type !== 'tick').length,
  };
}

/** What is known from outside the browser about one element's games. */
class Ledger {
  confirmed;
  confirmedSeeds = new Set();
  /** The games that were seen to be over in storage. */
  over = new Set();

  note({ confirmed }) {
    if (!confirmed) return;
    this.confirmed = confirmed;
    this.confirmedSeeds.add(confirmed.seed);
    if (confirmed.isOver) this.over.add(confirmed.seed);
  }

  check(found) {
    if (found.seed === this.confirmed?.seed)
      assert.ok(found.steps >= this.confirmed.steps, 'A confirmed move is lost.');
    else if (this.confirmed)
      assert.ok(
        this.confirmed.isOver && !this.confirmedSeeds.has(found.seed),
        'A confirmed game is lost.',
      );
    if (found.steps) this.note({ confirmed: found });
    assert.equal(found.counted, this.over.size, 'Games are counted twice, or not at all.');
  }
}

const userDataDir = mkdtempSync(join(tmpdir(), 'parlour-profile-'));
const server = await serve({ folder: 'dist/cdn' });
const random = Random.from('kill');
const ledgers = Object.fromEntries(Object.keys(GAMES).map((tag) => [tag, new Ledger()]));
for (const [tag, attributes] of Object.entries(GAMES)) {
  server.pages[`/${tag}.html`] = htmlPage(
    `<script src="parlour.js"></script><${tag} ${attributes}></${tag}>`,
  );
}

async function visit(page, tag) {
  await page.goto(`${server.origin}/${tag}.html`);
  await awaitGame(page, tag);
  ledgers[tag].check(await page.evaluate(inspect));
}

try {
  const tags = Object.keys(GAMES);
  for (let kill = 0; kill < KILLS; kill++) {
    const tag = tags[kill % tags.length];
    const browser = await launchChromium({ userDataDir });
    const [page] = await browser.pages();
    await page.exposeFunction('report', (news) => ledgers[tag].note(news));
    await visit(page, tag);
    page.evaluate(playForEver).catch(() => undefined);
    await sleep(random.between(50, 700));
    // The browser leads a process group of its own, which holds its storage service too.
    process.kill(-browser.process().pid, 'SIGKILL');
    await once(browser.process(), 'exit');
  }
  const browser = await launchChromium({ userDataDir });
  for (const tag of tags) await visit((await browser.pages())[0], tag);
  await browser.close();
  console.log(`${KILLS} kills: no confirmed move lost. Games ended and counted once:`);
  console.table(Object.fromEntries(tags.map((tag) => [tag, ledgers[tag].over.size])));
} finally {
  server.close();
  rmSync(userDataDir, { recursive: true, force: true });
}
