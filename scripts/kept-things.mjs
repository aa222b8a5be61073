// Leaves, as a player would, each kind of stored value that plain play does not.
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { templateFiles } from '../src/lumine/formats/skin/template.ts';
import { awaitGame, awaitPart } from '../test/support/pages.js';
import { htmlPage } from './serve.mjs';

async function focusBoard(page) {
  await page.evaluate(() => window.game.shadowRoot.querySelector('[data-focus]').focus());
  await page.waitForNetworkIdle();
}

async function dropFile(page, name, bytes) {
  await focusBoard(page);
  await page.evaluate(
    (name, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      window.game.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    name,
    [...bytes],
  );
}

const ACTS = {
  async '<quimbee-table>'(page) {
    await focusBoard(page);
    await page.keyboard.type(' a');
    await page.keyboard.press('F1');
    await awaitPart(page, 'dialog[open] input');
    await page.keyboard.type('Sunday\n');
  },
  async '<lumine-sweeper>'(page) {
    await page.click('lumine-sweeper >>> [data-mode=left]');
    await awaitPart(page, '.well');
    await dropFile(page, 'kit.lskin', zipSync(Object.fromEntries(templateFiles('kit'))));
    await awaitPart(page, '[data-skin=own]');
  },
  '<marbles-board>': (page) =>
    dropFile(page, 'two-chapters', readFileSync('test/fixtures/marbles/two-chapters')),
  async '<marbles-board editor>'(page) {
    await focusBoard(page);
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('c');
  },
  '<card-table game="none">': (page) =>
    page.evaluate(() => {
      const { engine } = window.game;
      engine.moveCard(engine.stock, 0, engine.newPile('Ada', 40, 60), 0, true);
    }),
  '<card-table game="sandbox">': (page) =>
    page.evaluate(() => window.game.play({ type: 'deal', pile: 2, hands: 4, count: 5 })),
};

/** Gives the export of a profile in which all of that has been done. */
export async function keptThings(page, server) {
  for (const [markup, act] of Object.entries(ACTS)) {
    server.pages['/'] = htmlPage(`<script src="/dist/cdn/parlour.js"></script>${markup}`);
    await page.goto(server.origin);
    await awaitGame(page, /\w+-\w+/.exec(markup)[0]);
    await act(page);
    await page.waitForNetworkIdle();
    await page.evaluate(() => window.game.saved);
  }
  return page.evaluate(() => window.game.exportData());
}
