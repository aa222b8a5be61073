import assert from 'node:assert/strict';
import { symlinkSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { exampleModule } from '../../scripts/build/examples.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { roomGames } from '../../src/referee.ts';
import { defineCardGame, verify } from '../../src/rules.ts';
import { awaitGame, awaitPart } from '../support/pages.js';
import { CRAZY_EIGHTS, crazyEights, writeCrazyEights } from '../support/server/crazy-eights.js';
import { playSeat, visit } from '../support/server/guests.js';
import { playCards, playDice } from '../support/server/hands.js';
import { startNginx, WITH_NGINX } from '../support/server/nginx.js';
import { guest } from '../support/server/process.js';
import { awaitText, press, textOf, useSite } from '../support/server/site.js';
import { until } from '../support/server/until.js';
import { violationsIn } from '../support/server/axe.js';

const PHONE = { width: 360, height: 700 };

/** A module with the tutorial's card game and the kit's example, as a site would write it. */
function ownGames(folder) {
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  symlinkSync(ROOT, join(folder, 'node_modules/parlour-elements'));
  writeCrazyEights(folder);
  const example = {
    entryPoints: ['examples/four-in-a-row/index.ts'],
    outfile: join(folder, 'four.mjs'),
  };
  buildSync({
    ...example,
    bundle: true,
    format: 'esm',
    external: ['parlour-elements'],
    tsconfigRaw: {},
  });
  writeFileSync(
    join(folder, 'games.mjs'),
    "export * from './crazy-eights.mjs'; export * from './four.mjs';",
  );
  return join(folder, 'games.mjs');
}

const endOf = (page) => page.evaluate(() => window.heard.filter(({ type }) => type === 'game-end'));

async function expectNoFlaws(page) {
  assert.deepEqual([await violationsIn(page), page.problems], [[], []]);
}

describe('a room in separate browser profiles', () => {
  const site = useSite({ games: ownGames });

  async function giveName(page, name) {
    await press(page, '.name-form input');
    await page.keyboard.type(`${name}\n`);
  }

  /** Ada opens a room by its button, and Ben, on a phone, follows its link. */
  async function meet(context, markup, tag) {
    const ada = await site.open(context, site.publish(markup), tag);
    await press(ada, '[data-action=friends]');
    await giveName(ada, 'Ada');
    await awaitPart(ada, '.code path');
    const link = await ada.$eval('>>> .invitation input', ({ value }) => value);
    const ben = await site.open(context, link, tag, PHONE);
    await giveName(ben, '<i>Ben');
    await Promise.all([ada, ben].map((page) => awaitText(page, '.seats', /Ada.*<i>Ben/)));
    return { ada, ben, link };
  }

  async function expectAgreement(pages, ownRules) {
    await Promise.all(pages.map((page) => awaitPart(page, '.ending')));
    const ends = await Promise.all(pages.map(endOf));
    assert.deepEqual(
      ends.map(({ length }) => length),
      pages.map(() => 1),
    );
    const [[{ record }]] = ends;
    for (const [end] of ends) assert.deepEqual(end.record, record);
    return { ...verify(record, ownRules), ends: ends.flat() };
  }

  it('plays a whole game of Hearts by the mouse, across a reload', async (context) => {
    const { ada, ben } = await meet(
      context,
      '<card-table game="hearts" server="SERVER"></card-table>',
      'card-table',
    );
    await expectNoFlaws(ada);
    await press(ada, '[data-action=start]');
    await awaitText(ben, '.banner', /Your turn/);
    const seen = await ben.evaluate(() =>
      Object.entries(window.game.state.piles).flatMap(([pile, cards]) =>
        cards.some(({ rank }) => rank) ? [pile] : [],
      ),
    );
    const topOf = (pile) =>
      ben.$eval(`>>> [data-pile=${pile}] .card`, (card) => parseInt(card.style.top));
    assert.deepEqual(seen, ['west']);
    assert.ok(
      (await topOf('west')) > (await topOf('south')) &&
        (await topOf('south')) > (await topOf('east')),
    );
    await expectNoFlaws(ben);
    const adasGame = playCards(ada);
    await playCards(ben, () => ben.evaluate(() => window.game.state.data.hand > 0));
    await ben.reload();
    await awaitGame(ben, 'card-table');
    assert.equal(await ben.evaluate(() => window.game.seat), 1);
    await Promise.all([adasGame, playCards(ben)]);
    const { score, ends } = await expectAgreement([ada, ben]);
    const { totals } = await ben.evaluate(() => window.game.state.data);
    assert.deepEqual([score, ...ends.map((end) => end.score)], [totals[0], totals[0], totals[1]]);
    assert.match(
      await textOf(ben, '.ending [aria-current]'),
      new RegExp(`<i>Ben you ${totals[1]}$`),
    );
    await expectNoFlaws(ben);
    await press(ben, '[data-action=replay]');
    await ben.waitForFunction(
      () => window.game.shadowRoot.querySelectorAll('[data-pile=west] .card').length > 9,
    );
  });

  it('plays a whole game of Quimbee by the keys before a watcher, and then a rematch', async (context) => {
    const { ada, ben, link } = await meet(
      context,
      '<quimbee-table server="SERVER"></quimbee-table>',
      'quimbee-table',
    );
    await press(ada, '[data-action=add-computer]');
    await awaitText(ben, '.seats', /Computer/);
    await press(ada, '[data-action=start]');
    await awaitText(ben, '.banner', /Waiting for Ada/);
    const watcher = await site.open(context, link, 'quimbee-table');
    await awaitText(watcher, '.banner', /Watching/);
    await Promise.all([playDice(ada), playDice(ben)]);
    const { score, ends } = await expectAgreement([ada, ben, watcher]);
    const totals = await ben.$$eval('>>> .ending td:last-child', (cells) =>
      cells.map((cell) => +cell.textContent.replace(',', '')),
    );
    assert.equal(score, totals[0]);
    assert.ok(ends.slice(0, 2).every((end) => totals.includes(end.score) && end.practice));
    await press(ben, '[data-action=rematch]');
    await awaitText(ada, '.ending', /For a rematch: <i>Ben/);
    await press(ada, '[data-action=rematch]');
    await awaitText(ada, '.banner', /Your turn/);
    await expectNoFlaws(ada);
  });

  it('lets the computer play for someone who has gone, until they take their seat back', async (context) => {
    const { ada, ben, link } = await meet(
      context,
      '<quimbee-table server="SERVER"></quimbee-table>',
      'quimbee-table',
    );
    await press(ada, '[data-action=start]');
    await awaitText(ben, '.banner', /Waiting for Ada/);
    await ben.goto('about:blank');
    await ada.evaluate(async () => {
      await window.game.send({ type: 'roll' });
      await window.game.send(window.game.legalMoves().at(-1));
    });
    await awaitText(ada, '.banner', /<i>Ben is away/);
    await press(ada, '[data-action=hand-over]');
    await awaitText(ada, '.banner', /Your turn/);
    await ben.goto(link);
    await awaitGame(ben, 'quimbee-table');
    await press(ben, '[data-action=take-back]');
    await awaitText(ben, '.banner', /Waiting for Ada/);
  });

  it('gives rooms to the tutorial’s Crazy Eights', async (context) => {
    site.files.pages['/crazy-eights.js'] = CRAZY_EIGHTS;
    const markup = `<card-table game="crazy-eights" server="SERVER"></card-table><script type="module">
      import { crazyEights } from '/crazy-eights.js';
      (await customElements.whenDefined('card-table')).registerGame(crazyEights);</script>`;
    const { ada, ben } = await meet(context, markup, 'card-table');
    await press(ada, '[data-action=start]');
    await Promise.all([playCards(ada), playCards(ben)]);
    const { score, ends } = await expectAgreement([ada, ben], [defineCardGame(crazyEights)]);
    assert.equal(score, ends[0].score);
  });

  it('gives rooms to a game of the kit, and has members for scripts', async (context) => {
    site.files.pages['/four.js'] = await exampleModule('four-in-a-row');
    site.files.pages['/kit.js'] = "export * from '/dist/cdn/kit.js'";
    const markup = (name) =>
      `<four-in-a-row server="SERVER" player-name="${name}"></four-in-a-row><script type="module" src="/four.js"></script>`;
    const ada = await site.open(context, site.publish(markup('Ada')), 'four-in-a-row');
    const { id, url } = await ada.evaluate(() => window.game.openRoom());
    assert.equal(url, ada.url());
    const ben = await site.open(
      context,
      site.publish(markup('Ben').replace(' ', ` room="${id}" `)),
      'four-in-a-row',
    );
    await ada.evaluate(() => window.game.startRoom());
    assert.deepEqual(
      await Promise.all([ada, ben].map((page) => page.evaluate(() => window.game.seat))),
      [0, 1],
    );
    await awaitText(ben, '.banner', /Waiting for Ada/);
    const refusal = await ben.evaluate(() =>
      window.game.send({ type: 'drop', column: 0 }).catch(({ code, message }) => [code, message]),
    );
    assert.deepEqual(refusal, ['illegal-move', 'It is not your turn.']);
    for (const [index, page] of [ada, ben, ada, ben, ada, ben, ada].entries()) {
      await awaitText(page, '.banner', /Your turn/);
      await page.click(`>>> [data-cell="${index % 2}"]`);
    }
    await Promise.all([
      awaitText(ada, '.ending', /You won/),
      awaitText(ben, '.ending', /Ada wins/),
    ]);
  });

  it('leads a friend to the lobby, wherever the game stands and whatever ends the link', async (context) => {
    const table = '<quimbee-table server="SERVER"></quimbee-table>';
    const url = site.publish(`<parlour-today games="quimbee, qombi"></parlour-today>
      <style>@media (width < 500px) { .wide { display: none } }</style>
      <div class="wide">${table}</div><p style="height:3000px"></p><div id="far">${table}</div>`);
    const ada = await site.open(context, url, 'quimbee-table');
    const room = await ada.evaluate(() => window.game.openRoom());
    const ben = await site.open(context, `${room.url}).`, '#far quimbee-table', PHONE);
    await ben.waitForFunction(() => window.game.getBoundingClientRect().top < 200);
    await press(ben, '.name-form input');
    await ben.keyboard.type('Be');
    await ben.$eval('>>> .name-form input', (input) =>
      input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', keyCode: 229 })),
    );
    await ben.keyboard.type('n\n');
    await awaitText(ada, '.seats', /Ben/);
    await ben.waitForFunction(() => window.game.seat === 1);
    await press(ben, '[data-game=qombi]');
    await until(() => ben.$('>>> qombi-game'));
    assert.ok(ben.url().includes(room.id));
    assert.deepEqual(
      await ben.evaluate(() => window.heard.filter(({ type }) => type === 'game-error')),
      [],
    );
  });

  it('seats a player in both elements that show one room', async (context) => {
    const { id } = await site.server.call('POST /rooms', guest(), { game: 'quimbee', name: 'Ada' });
    const markup = `<quimbee-table server="SERVER" room="${id}"></quimbee-table>`.repeat(2);
    const page = await site.open(context, site.publish(markup), 'quimbee-table');
    await giveName(page, 'Ben');
    await page.waitForFunction(() => document.querySelectorAll('quimbee-table')[1].seat === 1, {
      timeout: 8000,
    });
  });

  it('starts once on a double tap, keeps long names off the trick, and tells a router of the room', async (context) => {
    const markup = (name) =>
      `<card-table game="hearts" server="SERVER" player-name="${name}"></card-table>`;
    const ada = await site.open(context, site.publish(markup('Ada')), 'card-table', {
      width: 390,
      height: 700,
    });
    const { id, url } = await ada.evaluate(
      () => (history.replaceState({ current: location.pathname }, ''), window.game.openRoom()),
    );
    assert.equal(site.files.origin + (await ada.evaluate(() => history.state.current)), url);
    const other = await visit(site.server, id, (await roomGames()).get('hearts').seating, {
      name: 'Wilhelmina von Wolkenste',
    });
    context.after(() => other.client.disconnect());
    await awaitText(ada, '.seats', /Wilhelmina/);
    await sleep(500);
    await ada.click('>>> [data-action=start]', { count: 2 });
    await awaitText(ada, '.banner', /Your turn/);
    const isTrickFull = () =>
      ada.evaluate(
        () => window.game.state.piles['west-trick']?.length && window.game.legalMoves().length,
      );
    let isDone = false;
    await Promise.all([
      playSeat(other, () => isDone),
      playCards(ada, async () => (isDone ||= !!(await isTrickFull()))),
    ]);
    const covered = await ada.evaluate(() => {
      const root = window.game.shadowRoot;
      root.getAnimations().forEach((animation) => animation.finish());
      const name = root.querySelector('[data-pile=west] .caption').getBoundingClientRect();
      return [...root.querySelectorAll('[data-pile$=trick] .card')]
        .map((card) => card.getBoundingClientRect())
        .filter(
          ({ left, top, bottom }) =>
            left < name.right - 1 && top < name.bottom && bottom > name.top + 8,
        ).length;
    });
    assert.deepEqual(
      [covered, await ada.evaluate(() => window.heard.filter(({ type }) => type === 'game-error'))],
      [0, []],
    );
  });

  it('tells the player and the page of a proxy that drops Upgrade', WITH_NGINX, async (context) => {
    const origin = await startNginx(context, site.server, (block) =>
      block.replace(/.*Upgrade.*/, ''),
    );
    const page = await site.open(
      context,
      site.publish(`<quimbee-table server="${origin}"></quimbee-table>`),
      'quimbee-table',
    );
    await page.evaluate(() => window.game.openRoom());
    await awaitText(page, '.lobby', /connection that they need is blocked/);
    const errors = await page.evaluate(() =>
      window.heard.filter(({ type }) => type === 'game-error'),
    );
    assert.match(
      errors.map(({ message }) => message).join(),
      /^[^,]*headers Upgrade and Connection\.$/,
    );
  });

  it('tells the player and the page of an address that is no server’s', async (context) => {
    const url = site.publish('<quimbee-table server="/wrong" room="quimbee-0000000000000000">');
    const page = await site.open(context, url, 'quimbee-table');
    await awaitText(page, '.lobby', /not at the address/);
    const errors = await page.evaluate(() =>
      window.heard.filter(({ type }) => type === 'game-error'),
    );
    assert.match(errors.map(({ message }) => message).join('|'), /^[^|]*\/wrong\/rooms.*404[^|]*$/);
  });

  it('says that there is no such room, and leads back to one’s own game', async (context) => {
    const url = site.publish('<card-table server="SERVER"></card-table>');
    const page = await site.open(
      context,
      `${url}?parlour-card-table=room.hearts-cut`,
      'card-table',
    );
    assert.match(await textOf(page, '.lobby'), /There is no such room/);
    await press(page, '.lobby button');
    await awaitText(page, '.title', /Klondike/);
    assert.equal(page.url(), url);
  });
});

describe('a room whose server is away for a while', () => {
  const site = useSite();

  it('says so, and sends the move that was made meanwhile', async (context) => {
    const page = await site.open(
      context,
      site.publish('<quimbee-table server="SERVER" player-name="Ada"></quimbee-table>'),
      'quimbee-table',
    );
    await page.evaluate(() => window.game.openRoom().then(() => window.game.startRoom()));
    await site.server.stop('SIGKILL');
    await awaitText(page, '.banner', /No connection/);
    await press(page, '[data-action=roll]');
    await site.start();
    await page.waitForFunction(() => window.game.state.rolls === 1);
    await awaitText(page, '.banner', /Your turn/);
  });
});
