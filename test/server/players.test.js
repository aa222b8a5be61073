import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fingerprint } from '../../src/core/hash.ts';
import { seal } from '../../src/shell/storage/envelope.ts';
import { awaitGame, awaitPart } from '../support/pages.js';
import { openSqlite } from '../support/server/databases.js';
import { bearer, guest } from '../support/server/process.js';
import { playDaily, TODAY } from '../support/server/records.js';
import { awaitText, press, textOf, useSite } from '../support/server/site.js';
import { until } from '../support/server/until.js';

const tokenOf = (sub, name = sub) => bearer({ sub, name }).split(' ')[1];

/** Quimbee by the last move that is offered, but for the first `detours` moves. Gives the score. */
function finish(page, detours = 0) {
  return page.evaluate(async (count) => {
    const { game } = window;
    for (let moves; (moves = game.legalMoves()).length; count--)
      game.play(moves.at(count > 0 ? 0 : -1));
    await game.saved;
    return game.score;
  }, detours);
}

function change(page, properties) {
  return page.evaluate((wanted) => Object.assign(window.game, wanted).ready, properties);
}

const wake = (page) => page.evaluate(() => dispatchEvent(new Event('online')));
const movesOf = (page) => page.evaluate(() => window.game.record.moves.length);
const gamesCounted = (page) =>
  page.evaluate(async () => {
    const { values } = await window.game.exportData();
    return values['quimbee-table/quimbee/statistics']?.data.logged ?? 0;
  });

describe('players and their devices', () => {
  const site = useSite();
  const board = (series) => site.server.call(`GET /boards/quimbee/${TODAY}?series=${series}`);
  const namesOn = async (series) =>
    (await board(series)).top
      .map(({ name }) => name)
      .sort()
      .join();
  const awaitNames = (series, names) => until(async () => (await namesOn(series)) === names);
  const itemsOf = async (sub) =>
    (await site.server.call('POST /sync', bearer({ sub }), { since: 0, items: [] })).items;
  const awaitItem = (sub, text) =>
    until(async () => (await itemsOf(sub)).some((item) => item.text?.includes(text)));
  const quiet = (page) => page.waitForNetworkIdle({ idleTime: 250 });
  /** Has each device catch up until `check` holds for all. */
  const agree = (pages, check) =>
    until(async () => {
      for (const page of pages) await wake(page).then(() => quiet(page));
      return (await Promise.all(pages.map(check))).every(Boolean);
    });

  async function open(context, attributes, tag = 'quimbee-table') {
    const page = await site.open(
      context,
      site.publish(`<${tag} server="SERVER" ${attributes}></${tag}>`),
      tag,
    );
    await quiet(page);
    return page;
  }

  const daily = (context, series, more = '') =>
    open(context, `daily="UTC" seed="${series}" ${more}`);

  async function reload(page) {
    await page.reload();
    await awaitGame(page, 'quimbee-table');
  }

  async function joinAs(page, name) {
    await press(page, '.ranked button');
    await press(page, '.name-form input');
    await page.click('>>> .name-form input', { count: 3 });
    await page.keyboard.type(`${name}\n`);
    await awaitText(page, 'dialog [aria-current]', new RegExp(name));
    await page.keyboard.press('Escape');
  }

  async function deleteData(page) {
    for (const selector of ['.ranked button', '[data-action=deleteData]', '[data-action=delete]'])
      await press(page, selector);
    await awaitText(page, 'dialog', /is deleted/);
  }

  for (const [property, valueFor, first, second] of [
    ['token', tokenOf, 'Ann', 'Bob'],
    ['playerName', (name) => name, 'Amy', 'Ben'],
  ]) {
    it(`keeps two people apart by ${property} alone, behind a service worker that caches all`, async (context) => {
      const series = property.toLowerCase();
      const page = await daily(context, series, 'storage-key="shared"');
      site.files.pages['/cache.js'] =
        `oninstall = () => skipWaiting(); onactivate = () => clients.claim();
        onfetch = (event) => event.request.method !== 'GET' || event.respondWith(caches.open('all').then(async (cache) =>
          (await cache.match(event.request, { ignoreVary: true })) ?? fetch(event.request).then((answer) => (cache.put(event.request, answer.clone()), answer))));`;
      await page.evaluate(() =>
        new Promise((resolve) =>
          Object.assign(navigator.serviceWorker, { oncontrollerchange: resolve }).register(
            '/cache.js',
          ),
        ).then(() => 0),
      );
      await change(page, { [property]: valueFor(first) });
      const score = await finish(page);
      await awaitText(page, '.ranked', /First on the board/);
      await change(page, { [property]: valueFor(second) });
      await quiet(page);
      assert.deepEqual(
        [await movesOf(page), await gamesCounted(page), await namesOn(series)],
        [0, 0, first],
      );
      await finish(page, 9);
      await awaitNames(series, `${first},${second}`);
      await press(page, '.ranked button');
      await awaitText(page, 'dialog [aria-current]', new RegExp(second));
      const [{ days }] = await page.evaluate((query) => window.Parlour.readDailies(query), {
        storageKey: 'shared',
        [property]: valueFor(first),
      });
      assert.equal(days[TODAY].score, score);
    });
  }

  it('keeps a name in a room off the board', async (context) => {
    const page = await daily(context, 'room');
    await finish(page);
    await joinAs(page, 'Board');
    await press(page, '[data-action=friends]');
    await press(page, '.name-form input');
    await page.click('>>> .name-form input', { count: 3 });
    await page.keyboard.type('Room\n');
    await awaitText(page, '.seats', /Room/);
    await page.goto(
      site.publish('<quimbee-table server="SERVER" daily="UTC" seed="after"></quimbee-table>'),
    );
    await awaitGame(page, 'quimbee-table');
    await finish(page);
    await awaitNames('after', 'Board');
  });

  it('has one entry for a named guest who stores nothing, and reloads', async (context) => {
    const page = await daily(context, 'memory', 'player-name="Eve" persist="off"');
    for (const detours of [0, 9]) {
      await reload(page);
      await finish(page, detours);
      await awaitText(page, '.ranked', /First on the board|Place|Better/);
    }
    assert.equal(await namesOn('memory'), 'Eve');
  });

  it('holds a deletion on another device, says so, and takes a nickname afterwards', async (context) => {
    const token = `token="${tokenOf('leaver', 'Real Name')}"`;
    const phone = await daily(context, 'leaves', token);
    await finish(phone);
    await awaitItem('leaver', 'outcome');
    const laptop = await daily(context, 'leaves', token);
    await awaitPart(laptop, '.ending');
    await deleteData(phone);
    await reload(laptop);
    await awaitText(laptop, '.notice', /You deleted your data/);
    assert.deepEqual([await namesOn('leaves'), await itemsOf('leaver')], ['', undefined]);
    await joinAs(laptop, 'Nick');
    await reload(phone);
    await quiet(phone);
    assert.deepEqual([await namesOn('leaves'), await phone.$('>>> .notice')], ['Nick', null]);
  });

  it('agrees with the board on a day that two devices have finished offline, and on a reset', async (context) => {
    const pages = [
      await daily(context, 'both', `token="${tokenOf('two')}"`),
      await daily(context, 'both', `token="${tokenOf('two')}"`),
    ];
    for (const page of pages) await page.setOfflineMode(true);
    const scores = [await finish(pages[0]), await finish(pages[1], 9)];
    assert.notEqual(...scores);
    await awaitText(pages[0], '.notice', /Not saved to your account/);
    await pages[0].evaluate(() => setInterval(() => (window.lacked ||= !window.game.record)));
    await pages[1].setOfflineMode(false);
    await awaitNames('both', 'two');
    await pages[0].setOfflineMode(false);
    await agree(
      pages,
      async (page) => (await page.evaluate(() => window.game.score)) === scores[1],
    );
    assert.deepEqual(
      [
        await gamesCounted(pages[0]),
        await gamesCounted(pages[1]),
        (await board('both')).top[0].feat.value,
      ],
      [1, 1, scores[1]],
    );
    assert.deepEqual(
      [await pages[0].evaluate(() => window.lacked), await pages[0].$('>>> .notice')],
      [false, null],
    );
    for (const selector of [
      '[data-action=menu]',
      'dialog [data-action=statistics]',
      'dialog .button-row button',
      '[aria-describedby=question]',
    ])
      await press(pages[0], selector);
    await agree(pages, async (page) => (await gamesCounted(page)) === 0);
    await pages[0].keyboard.press('Escape');
    await pages[1].evaluate(() => window.game.clearData());
    await agree(pages.toReversed(), async (page) => (await movesOf(page)) === 0);
    await finish(pages[1]);
    await awaitText(pages[1], '.ranked', /Your first result of this day stands/);
  });

  it('carries undone moves and each change of a setting to the other device', async (context) => {
    const table = () => open(context, `game="freecell" token="${tokenOf('cells')}"`, 'card-table');
    const [phone, laptop] = [await table(), await table()];
    const play = (count, index) =>
      phone.evaluate(
        (...[left, which]) => {
          while (window.game.undo());
          while (left--) window.game.play(window.game.legalMoves().at(which));
        },
        count,
        index,
      );
    const recordOf = (page) => page.evaluate(() => JSON.stringify(window.game.record));
    const hasSound = (page) =>
      page.$eval('>>> [data-action=sound]', (button) => button.ariaPressed);
    for (const [count, index, sound] of [
      [4, 0, 'true'],
      [2, -1, 'false'],
    ]) {
      await play(count, index);
      await press(phone, '[data-action=sound]');
      const record = await recordOf(phone);
      await agree(
        [phone, laptop],
        async (page) => (await recordOf(page)) === record && (await hasSound(page)) === sound,
      );
    }
  });

  it('keeps the game of a page that is open over midnight, when another device’s data comes', async (context) => {
    const device = () => daily(context, 'night', `token="${tokenOf('owl')}"`);
    const [phone, laptop] = [await device(), await device()];
    await phone.evaluate(() => window.game.send({ type: 'roll' }));
    await phone.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() + 86_400_000;
      dispatchEvent(new Event('visibilitychange'));
    });
    await press(laptop, '[data-action=sound]');
    await agree([laptop, phone], (page) => page.$('>>> [data-action=sound][aria-pressed=true]'));
    assert.equal(await movesOf(phone), 1);
  });

  it('asks a guest who signs in, once, and then has their day and entry once', async (context) => {
    const page = await daily(context, 'guest');
    const score = await finish(page);
    await joinAs(page, 'Guest');
    await change(page, { token: tokenOf('stranger') });
    await press(page, '[data-action=not-mine]');
    await change(page, { token: tokenOf('owner') });
    await awaitText(page, '.offer', /played as a guest/);
    await press(page, '[data-action=bring]');
    await awaitNames('guest', 'owner');
    await awaitPart(page, '.ending');
    assert.deepEqual(
      [await page.evaluate(() => window.game.score), await gamesCounted(page)],
      [score, 1],
    );
    await change(page, { token: '' });
    assert.equal(await movesOf(page), 0);
    await finish(page);
    await change(page, { token: tokenOf('stranger') });
    await quiet(page);
    assert.deepEqual(
      [await page.$('>>> .offer'), await movesOf(page), await namesOn('guest')],
      [null, 0, 'owner'],
    );
  });

  it('sends again what a restored server lacks', async (context) => {
    const page = await daily(context, 'restored', `token="${tokenOf('restored')}"`);
    await finish(page);
    await awaitItem('restored', 'ranked');
    const file = openSqlite(site.database.folder);
    for (const table of ['players', 'entries', 'tallies', 'items'])
      file.exec(`delete from parlour_${table}`);
    file.close();
    await reload(page);
    await awaitNames('restored', 'restored');
    await awaitItem('restored', 'ranked');
  });

  it('sends a result again that a server with a wrong clock has called late', async (context) => {
    const page = await daily(context, 'late', 'player-name="Late"');
    await page.evaluate(() => {
      const real = fetch;
      const refusal = () =>
        Response.json({ code: 'closed-day', message: 'Closed.' }, { status: 422 });
      window.fetch = async (url, options) =>
        `${url}`.endsWith('entries') ? refusal() : real(url, options);
    });
    await finish(page);
    await awaitText(page, '.ranked', /could not be ranked/);
    await reload(page);
    await awaitNames('late', 'Late');
  });

  it('says why a result is not on the board: a wrong date, or the name', async (context) => {
    const early = await open(context, '');
    await early.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() + 3 * 86_400_000;
    });
    await change(early, { daily: true, playerName: 'Early' });
    await finish(early);
    await awaitText(early, '.ranked', /Check the date on this device/);
    await site.server.call('PUT /me', bearer({ sub: 'holder', name: 'Held' }), { name: '' });
    const page = await daily(context, 'held', 'player-name="Held"');
    await finish(page);
    await awaitText(page, '.ranked', /A signed-in player has this name/);
  });

  it('draws the places in Qombi’s leaderboard as round as anywhere', async (context) => {
    const { record } = await playDaily('qombi', {
      series: 'round',
      choose: (_, legal) => legal.find(({ type }) => type === 'resign'),
    });
    await site.server.call('POST /entries', guest(), { name: 'A', record });
    const page = await open(context, 'daily="UTC" seed="round"', 'qombi-game');
    for (const action of ['menu', 'leaderboard']) await press(page, `[data-action=${action}]`);
    await awaitPart(page, '[data-place], .ranking b');
    const [width, height] = await page.$eval('>>> .ranking td b', (badge) => [
      badge.offsetWidth,
      badge.offsetHeight,
    ]);
    assert.equal(width, height);
  });

  describe('gives what version 0.1 has stored to its owner alone:', () => {
    async function openReleased(context, profile) {
      const page = await open(context, 'daily="UTC" storage-key="7"');
      const stored = {
        [`v2/online/${fingerprint(`${site.server.origin}/`)}/@7/profile`]: seal(profile),
        'v2/@7/quimbee-table/quimbee/days': seal({
          [TODAY]: { id: 'old', outcome: 'finished', score: 200 },
        }),
      };
      await page.evaluate(async (values) => {
        const { target } = await new Promise(
          (resolve) => (indexedDB.open('parlour').onsuccess = resolve),
        );
        const transaction = target.result.transaction('values', 'readwrite');
        for (const key in values) transaction.objectStore('values').put(values[key], key);
        await new Promise((resolve) => (transaction.oncomplete = resolve));
      }, stored);
      return page;
    }

    it('a signed-in user', async (context) => {
      const { formerId } = await site.server.call('POST /me', bearer({ sub: '7' }), {});
      const page = await openReleased(context, { secret: 'x'.repeat(30), owner: formerId });
      await change(page, { token: tokenOf('8') });
      await quiet(page);
      assert.deepEqual(
        [await textOf(page, '.banner span'), await page.$('>>> .offer')],
        ['Streak 0', null],
      );
      await change(page, { token: tokenOf('7') });
      await awaitText(page, '.banner', /Streak 1/);
      await awaitItem('7', '"score":200');
    });

    it('a guest whom the host has named', async (context) => {
      const page = await openReleased(context, { secret: 'y'.repeat(30) });
      await change(page, { playerName: 'Old' });
      await awaitText(page, '.banner', /Streak 1/);
      await change(page, { seed: 'named' });
      await finish(page);
      await until(
        async () =>
          (
            await site.server.call(
              `GET /boards/quimbee/${TODAY}?series=named`,
              `Guest ${'y'.repeat(30)}`,
            )
          ).own,
      );
    });
  });
});
