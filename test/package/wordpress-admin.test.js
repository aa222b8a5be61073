// One site's story, in order. Its owner uses nothing but wp-admin.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { freePort } from '../../scripts/serve.mjs';
import { scratchFolder } from '../support/package.js';
import { awaitGame, openPage } from '../support/pages.js';
import { needs } from '../support/references.js';
import { SECRET, startServer } from '../support/server/process.js';
import { awaitText, find, press } from '../support/server/site.js';
import { until } from '../support/server/until.js';
import {
  canvasOf,
  chooseFont,
  controlLabelled,
  showStyles,
  signInAt,
  uploadPlugin,
} from '../support/wordpress-admin.js';
import { startWordPress, WORDPRESS, WORDPRESS_PACKAGES } from '../support/wordpress.js';

const folder = scratchFolder();

describe(
  'a site that is run through wp-admin',
  needs(WORDPRESS, `the Debian packages ${WORDPRESS_PACKAGES.join(' ')}`),
  () => {
    let site, server, browser, owner, reader, contestPage;

    before(async () => {
      [site, browser] = await Promise.all([startWordPress(folder), launchChromium()]);
      server = await startServer({ folder }, ['--origin', site.origin]);
      owner = await uploadPlugin(site, browser);
      owner.on('dialog', (dialog) => dialog.accept());
      await owner.setViewport({ width: 1300, height: 1100 });
    });

    after(async () => {
      await Promise.all([browser?.close(), server?.stop()]);
      site?.stop();
    });

    const goTo = (screen) => owner.goto(`${site.origin}/wp-admin/${screen}`);
    const click = (selector) => owner.locator(selector).click();
    const submit = (selector) => Promise.all([owner.waitForNavigation(), click(selector)]);

    async function newPost(title, block) {
      await goTo('post-new.php');
      const canvas = await canvasOf(owner);
      await canvas.locator('.editor-post-title').click();
      await owner.keyboard.type(`${title}\n/parlour`);
      await click(`.components-autocomplete__result[id$="${block}"]`);
      return canvas;
    }

    async function publish() {
      await click('.editor-post-publish-panel__toggle');
      await until(async () => {
        await (await owner.$('.editor-post-publish-panel .editor-post-publish-button'))?.click();
        return owner.$('.post-publish-panel__postpublish-header a');
      });
      return owner.$eval('.post-publish-panel__postpublish-header a', ({ href }) => href);
    }

    async function openDesk(tab) {
      await goTo('tools.php?page=parlour-desk');
      await awaitGame(owner, 'parlour-desk');
      await press(owner, `[data-tab=${tab}]`);
    }

    async function request(screen) {
      await goTo(screen);
      await owner.type('#username_or_email_for_privacy_request', 'author@example.com');
      await click('#send_confirmation_email');
      await submit('.wp-privacy-request-form #submit');
      await owner.hover('#the-list .column-email');
    }

    it('says what is wrong with the server or the secret', async (context) => {
      const strict = await startServer({ folder: `${folder}/strict` });
      context.after(() => strict.stop());
      await goTo('options-general.php?page=parlour');
      for (const [address, secret, verdict] of [
        [`http://127.0.0.1:${await freePort()}`, SECRET, /No server answers/],
        [`${server.origin}/desk`, SECRET, /no Parlour server/],
        [strict.origin, SECRET, /Start it with --origin http/],
        [server.origin, `not ${SECRET}`, /secret is not the server’s/],
        [server.origin, SECRET, /secret is right/],
      ]) {
        await owner.locator('#parlour_server').fill(address);
        await owner.locator('#parlour_secret').fill(secret);
        await submit('#submit');
        assert.match(
          await owner.$eval('#setting-error-parlour-test', (node) => node.textContent),
          verdict,
        );
      }
    });

    it('gets a games page in its own colours, font and words', async () => {
      const canvas = await newPost('Games', 'parlour/today');
      await showStyles(owner);
      await click('.block-editor-block-inspector button::-p-text(Main buttons)');
      await click('button[aria-label$=Secondary]');
      await owner.keyboard.press('Escape');
      await chooseFont(owner, 'Source Serif');
      for (const [label, number] of Object.entries({ Corners: '2', Height: '520' })) {
        await owner
          .locator(`input[type=number][aria-label^=${label}]`)
          .click({ count: 3, offset: { x: 8, y: 8 } });
        await owner.keyboard.type(number);
      }
      const preview = await owner.waitForFrame((frame) =>
        /accent=%23345C00.*radius=2px.*height=520/.test(frame.url()),
      );
      await preview.waitForFunction(() =>
        [...document.fonts].some(
          (font) => /Source Serif/.test(font.family) && font.status === 'loaded',
        ),
      );
      for (const [slot, text] of [
        ['Heading', 'Our puzzles'],
        ['Sponsor', 'From the bakery'],
      ]) {
        await canvas.locator(`[data-type="parlour/today"] button::-p-text(${slot})`).click();
        await canvas.waitForSelector('[data-type="parlour/slot"] p:focus');
        await owner.keyboard.type(text);
        await click('.block-editor-block-breadcrumb button::-p-text(Parlour games page)');
      }
      const page = await openPage(browser, await publish());
      await awaitGame(page, 'parlour-today');
      const slotted = (name) =>
        page.$eval(`>>> slot[name=${name}]`, (slot) => slot.assignedElements()[0].innerText);
      assert.deepEqual(
        [await slotted('heading'), await slotted('sponsor')],
        ['Our puzzles', 'From the bakery'],
      );
      const styleOf = (selector, name) =>
        page.$eval(
          `>>> ${selector}`,
          (node, wanted) => getComputedStyle(node).getPropertyValue(wanted),
          name,
        );
      assert.deepEqual(
        await Promise.all([
          styleOf('[data-state=play]', 'background-color'),
          styleOf('.frame', 'font-family'),
          styleOf('.frame', 'border-radius'),
        ]),
        ['rgb(52, 92, 0)', '"Source Serif Pro", serif', '2px'],
      );
      await press(page, '[data-game=quimbee]');
      await find(page, 'quimbee-table');
      assert.equal(await styleOf('quimbee-table', 'height'), '520px');
      await page.close();
    });

    it('holds a contest, which a signed-in reader enters', async () => {
      await openDesk('Contests');
      await press(owner, '[data-action=new-contest]');
      await (await find(owner, '[name=title]')).type('Dice Cup');
      await owner.select('>>> [name=game]', 'quimbee');
      await press(owner, '[data-action=save]');
      await find(owner, 'textarea[readonly]');
      const canvas = await newPost('The cup', 'parlour/contest');
      const choice = await controlLabelled(canvas, 'Which contest');
      await choice.select(await canvas.$eval('option::-p-text(Dice Cup)', ({ value }) => value));
      contestPage = await publish();

      reader = await signInAt(site, browser, 'author', 'tools.php?page=parlour-desk');
      await reader.waitForSelector('::-p-text(not allowed)');
      await reader.goto(contestPage);
      await reader.waitForSelector('quimbee-table[token]');
      await awaitGame(reader, 'quimbee-table');
      await (await find(reader, '.contest input')).type('Mallory\n');
      await reader.waitForFunction(() => window.game.legalMoves().length);
      await reader.evaluate(async () => {
        for (let moves; (moves = window.game.legalMoves()).length;)
          await window.game.send(moves.at(-1));
      });
      await reader.reload();
      await reader.$eval('parlour-leaderboard', (board) => board.scrollIntoView());
      await awaitGame(reader, 'parlour-leaderboard');
      await awaitText(reader, '.frame', /Dice Cup.*Mallory/);
    });

    it('renews the owner’s token, and gives others neither that nor the list of contests', async () => {
      await openDesk('Log');
      const first = await owner.$eval('parlour-desk', ({ token }) => token);
      await until(() =>
        owner.evaluate(
          (old) => (window.wp.heartbeat.connectNow(), window.game.token !== old),
          first,
        ),
      );
      await reader.goto(`${site.origin}/wp-admin/edit.php`);
      const answer = await reader.evaluate(() =>
        window.jQuery.post(window.ajaxurl, {
          action: 'heartbeat',
          _nonce: window.heartbeatSettings.nonce,
          data: { parlour_desk: 1 },
        }),
      );
      assert.deepEqual([!!answer.server_time, answer.parlour_desk], [true, undefined]);
      assert.equal((await fetch(`${site.origin}/?rest_route=/parlour/v1/contests`)).status, 401);
    });

    it('takes a name off the standings', async () => {
      await openDesk('Contests');
      await press(owner, '[data-contest]');
      await press(owner, '[data-action=remove]');
      await awaitText(owner, '.rows', /Undo/);
      await reader.goto(contestPage);
      await reader.$eval('parlour-leaderboard', (board) => board.scrollIntoView());
      await awaitGame(reader, 'parlour-leaderboard');
      await awaitText(reader, '.frame', /^(?!.*Mallory).*Dice Cup/);
    });

    it('exports and erases that reader’s data on the server, and has a text for its policy', async () => {
      await reader.waitForSelector('quimbee-table[token]');
      const token = await reader.$eval('quimbee-table', (game) => game.getAttribute('token'));
      await reader.close();
      await request('export-personal-data.php');
      const finished = owner.waitForResponse(
        async (answer) =>
          /ajax/.test(answer.url()) && /"url"/.test(await answer.text().catch(() => '')),
      );
      await click('.export-personal-data-idle .export-personal-data-handle');
      const { url } = (await (await finished).json()).data;
      const files = unzipSync(new Uint8Array(await (await fetch(url)).arrayBuffer()));
      assert.match(strFromU8(files['index.html']), /Mallory[^]*dice-cup[^]*\d+ \(points\)/);

      await request('erase-personal-data.php');
      await click('#the-list .next_steps .remove-personal-data-handle');
      await owner.waitForSelector('::-p-text(out of sight and without a name)');
      assert.equal((await server.call('GET /me/data', `Bearer ${token}`)).name, undefined);

      await goTo('options-privacy.php?tab=policyguide');
      assert.match(await owner.content(), /your user number on this site/);
    });

    it('erases the data of a user who is deleted, also if the server is away just then', async () => {
      const id = site.php(`echo wp_create_user('leaver', 'a long password');`).trim();
      const token = `Bearer ${site.php(`echo Parlour\\token_for(get_userdata(${id}));`).trim()}`;
      const nameNow = async () => (await server.call('GET /me/data', token)).name;
      await server.call('PUT /me', token, { name: 'Leaver' });
      await server.stop();
      await goTo('users.php');
      await owner.goto(await owner.$eval(`#user-${id} .submitdelete`, ({ href }) => href));
      await submit('#submit');
      server = await startServer({ folder }, ['--origin', site.origin, '--port', server.port]);
      assert.equal(await nameNow(), 'Leaver');
      site.php(`if (wp_next_scheduled('parlour_erase_user', [${id}]))
        do_action('parlour_erase_user', ${id});`);
      assert.equal(await nameNow(), undefined);
    });

    it('forgets the secret when the plugin is deleted', async () => {
      await goTo('plugins.php');
      await submit('#deactivate-parlour');
      await click('#delete-parlour');
      await owner.waitForSelector('.plugin-deleted-tr');
      await goTo('options.php');
      assert.deepEqual(
        await owner.$$eval('[name^=parlour]', (all) => all.map(({ name }) => name)),
        ['parlour_issuer'],
      );
    });
  },
);
