import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { po } from 'gettext-parser';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { readFirstLoads } from '../../scripts/build/first-loads.mjs';
import { scratchFolder } from '../support/package.js';
import { awaitGame, awaitPart, closePages, openPage, takeHint } from '../support/pages.js';
import { needs } from '../support/references.js';
import { newSqlite } from '../support/server/databases.js';
import { SECRET, startServer } from '../support/server/process.js';
import {
  canvasOf,
  chooseSetting,
  clickSetting,
  controlLabelled,
  showBlockSettings,
  signInAt,
  uploadPlugin,
} from '../support/wordpress-admin.js';
import { PASSWORD, startWordPress, WORDPRESS, WORDPRESS_PACKAGES } from '../support/wordpress.js';

const folder = scratchFolder();

async function tagsOn(link, tag) {
  return (await (await fetch(link)).text()).match(new RegExp(`<${tag}[^>]*>`, 'g'));
}

describe(
  'the WordPress plugin',
  needs(WORDPRESS, `the Debian packages ${WORDPRESS_PACKAGES.join(' ')}`),
  () => {
    let site, browser;

    before(async () => {
      site = await startWordPress(folder);
      browser = await launchChromium();
      await uploadPlugin(site, browser);
    });

    afterEach(() => closePages(browser));

    after(async () => {
      await browser?.close();
      site?.stop();
    });

    /** Publishes as an Author, whose HTML WordPress filters. */
    function publish(content) {
      const id = site.php(`wp_set_current_user(get_user_by('login', 'author')->ID); kses_init();
      echo wp_insert_post(['post_title' => 'Games', 'post_status' => 'publish',
        'post_content' => base64_decode('${Buffer.from(content).toString('base64')}')]);`);
      return `${site.origin}/?p=${id}`;
    }

    const signIn = (user, screen) => signInAt(site, browser, user, screen);

    it('was uploaded within the stock limit of PHP', async () => {
      const page = await signIn('admin', 'media-new.php');
      assert.match(
        await page
          .locator('.max-upload-size')
          .map((note) => note.textContent)
          .wait(),
        /: 2 MB/,
      );
    });

    it('plays all five elements, and a game from the games page, with one Lit', async () => {
      const tags = ['qombi-game', 'quimbee-table', 'lumine-sweeper', 'marbles-board', 'card-table'];
      const shortcodes = tags.map((tag) => `[parlour game="${tag}" mode="right"]`);
      const page = await openPage(browser, publish(`${shortcodes.join('')}[parlour-today]`));
      for (const tag of tags) {
        await page.$eval(tag, (game) => game.scrollIntoView());
        await awaitGame(page, tag);
        await page.evaluate(() => window.game.play(window.game.legalMoves()[0]));
        await page.click(`${tag} >>> [data-action=help]`);
        await awaitPart(page, 'dialog[open] table');
        await page.keyboard.press('Escape');
      }
      await page.$eval('parlour-today', (games) => games.scrollIntoView());
      await page.locator('parlour-today >>> [data-game=marbles]').click();
      await awaitGame(page, 'parlour-today');
      await page.waitForFunction((game) => game.state, {}, await awaitPart(page, '[part=game]'));
      assert.deepEqual(
        [await page.evaluate(() => window.litHtmlVersions.length), page.problems],
        [1, []],
      );
    });

    for (const [shortcode, load] of [
      ['[parlour game="marbles" daily] [parlour game="qombi"]', 'marbles-daily'],
      ['[parlour game="marbles" daily="off"]', 'marbles'],
      ['[parlour game="lumine" mode=“Mines”]', 'mines'],
      ['[parlour game="freecell"]', 'freecell'],
      ['[parlour game="cards"]', 'klondike'],
      ['[parlour-today]', 'today'],
    ]) {
      it(`preloads the first game of ${shortcode}`, async () => {
        const files = (await tagsOn(publish(shortcode), 'link rel="modulepreload"'))
          .filter((line) => !line.includes('/wp-includes/'))
          .map((line) => /scripts\/(.*)"/.exec(line)[1]);
        assert.deepEqual(files, readFirstLoads()[load]);
      });
    }

    it('plays a shortcode and a placeholder, and resumes after a reload', async () => {
      const page = await openPage(
        browser,
        publish(
          '[parlour game=“Qombi” daily]<div data-parlour="marbles-board" data-level="2"></div>',
        ),
      );
      await awaitGame(page, 'qombi-game');
      await takeHint(page, 'clue');
      await page.evaluate(() => window.game.saved);
      await page.reload();
      await awaitGame(page, 'qombi-game');
      assert.deepEqual(
        await page.evaluate(() => [
          window.game.score,
          window.game.daily,
          window.game.storageKey ?? '',
        ]),
        [98, true, ''],
      );
      await page.$eval('marbles-board', (game) => game.scrollIntoView());
      await awaitGame(page, 'marbles-board');
      assert.equal(await page.evaluate(() => window.game.state.level), 2);
    });

    it('lets only known attributes through, as text', async () => {
      const link = publish(
        `[parlour game="marbles" onclick="alert(1)" style="x" src="javascript:alert(1)" seed='a" onfocus="b']`,
      );
      const [tag] = await tagsOn(link, 'marbles-board');
      assert.equal(tag.split(' style=')[0], '<marbles-board src="" seed="a&quot; onfocus=&quot;b"');
    });

    it('gives the games page, with no fixed height, for both shortcodes and its block', async () => {
      const link = publish(`[parlour game="today" games="qombi, freecell"]
        [parlour-today games="qombi, freecell" game="hearts"]
        <!-- wp:parlour/today {"options":{"games":"qombi, freecell"}} /-->`);
      assert.deepEqual(
        await tagsOn(link, 'parlour-today'),
        Array(3).fill('<parlour-today games="qombi, freecell" style="display:block">'),
      );
    });

    it('keeps the link template of a games page, but no script in it', async () => {
      const link = publish(
        '[parlour-today href="/games/{game}/"] [parlour-today href="javascript:go()"]',
      );
      const addresses = (await tagsOn(link, 'parlour-today')).map(
        (tag) => /href="(.*?)"/.exec(tag)[1],
      );
      assert.deepEqual(addresses, ['/games/{game}/', 'go()']);
    });

    it('makes a game of pairs from the pictures of a block, whose names are edited there', async () => {
      const page = await signIn('author', 'post-new.php');
      await (await canvasOf(page)).waitForSelector('.editor-post-title');
      await page.evaluate(() => {
        const options = { game: 'memory', pictures: '/cat.png Cat|/dog.png Dog|/owl.png Owl' };
        const block = window.wp.blocks.createBlock('parlour/game', { game: 'card-table', options });
        window.wp.data.dispatch('core/block-editor').insertBlock(block);
      });
      await showBlockSettings(page, 'edit-post');
      const name = await controlLabelled(page, 'Name');
      await name.click();
      await name.press('End');
      await name.type(' & "kit"');
      await (await page.$$('[aria-label="Remove this picture"]'))[2].click();
      await page.locator('button::-p-text(Add pictures)').click();
      await page.waitForSelector('.media-modal');
      const content = await page.evaluate(() =>
        window.wp.data.select('core/editor').getEditedPostContent(),
      );
      const post = await openPage(browser, publish(content.replaceAll('\\', '\\\\')));
      await awaitGame(post, 'card-table');
      assert.deepEqual(
        await post.evaluate(() => [window.game.pictures, window.game.record.config]),
        ['/cat.png Cat & "kit"|/dog.png Dog', { pairs: 2 }],
      );
    });

    it('tells WordPress to look for no updates, and has a readme for this version', () => {
      const { UpdateURI, Version } = JSON.parse(
        site.php(`require_once 'wp-admin/includes/plugin.php';
        echo json_encode(get_plugin_data(WP_PLUGIN_DIR . '/parlour/parlour.php'));`),
      );
      assert.equal(UpdateURI, 'false');
      assert.ok(
        site
          .php("readfile(WP_PLUGIN_DIR . '/parlour/readme.txt');")
          .includes(`Stable tag: ${Version}\n`),
      );
    });

    it('has a template with every text that xgettext finds, and those of its blocks', () => {
      const cwd = join(site.folder, 'wp-content/plugins/parlour');
      const idsIn = (bytes, context = '') => Object.keys(po.parse(bytes).translations[context]);
      const found = execFileSync(
        'sh',
        ['-c', 'xgettext --from-code=UTF-8 -k__ -o - *.php editor/*.js'],
        { cwd },
      );
      const template = readFileSync(join(cwd, 'languages/parlour.pot'));
      assert.ok(idsIn(found).length > 200);
      assert.deepEqual(
        idsIn(found).filter((id) => !idsIn(template).includes(id)),
        [],
      );
      assert.ok(idsIn(template, 'block title').includes('Parlour contest'));
    });

    it('keeps a shortcode’s content, also an Author’s and after a shortcode without an end', async () => {
      const page = await openPage(
        browser,
        publish(`[parlour-today]<p slot="sponsor">Bakery</p>[/parlour-today]
          [parlour game="qombi"] Between [parlour game="marbles"]Well <b>done</b>[/parlour]`),
      );
      await awaitGame(page, 'parlour-today');
      const slotted = await page.$$eval('[slot]', (all) =>
        all.map((node) => [node.parentNode.localName, node.slot, node.textContent]),
      );
      assert.deepEqual(slotted, [
        ['parlour-today', 'sponsor', 'Bakery'],
        ['marbles-board', 'end', 'Well done'],
      ]);
      assert.match(await page.$eval('main', ({ innerText }) => innerText), /Bakery[^]*Between/);
    });

    it('loads the script for a raw tag', async () => {
      const id = site.php(`kses_remove_filters(); echo wp_insert_post(['post_status' => 'publish',
        'post_content' => '<!-- wp:html --><sudoku-grid></sudoku-grid><!-- /wp:html -->']);`);
      const page = await openPage(browser, `${site.origin}/?p=${id}`);
      await awaitGame(page, 'sudoku-grid');
      assert.match(await page.evaluate(() => window.game.state.givens), /^\d{81}$/);
    });

    it('lets no address or declaration into a block’s looks', async () => {
      const looks = {
        surface: { value: 'url(//a.example)' },
        text: { value: 'red;top:0' },
        accent: { value: '#123456', slug: 'a);b' },
        radius: 0,
        height: '1;',
      };
      const [tag] = await tagsOn(
        publish(`<!-- wp:parlour/today ${JSON.stringify({ looks })} /-->`),
        'parlour-today',
      );
      assert.equal(
        tag,
        '<parlour-today style="display:block;--parlour-accent:var(--wp--preset--color--a-b,#123456);--parlour-radius:0px">',
      );
    });

    it('keeps an archive for those who may have it, also on a cached page', async () => {
      const link = publish(
        '[parlour-today archive="30" archive-for="signed-in"] [parlour-today archive-for="manage_options"]',
      );
      const guest = await openPage(browser, link);
      await awaitGame(guest, 'parlour-today');
      assert.equal(await guest.$('>>> [data-action=archive]'), null);
      assert.match(await guest.$eval('.parlour-archive-note a', ({ href }) => href), /wp-login/);
      writeFileSync(join(site.folder, 'gated.html'), await (await fetch(link)).text());
      const author = await signIn('author', 'profile.php');
      await author.waitForSelector('#your-profile');
      await author.goto(`${site.origin}/gated.html`);
      await author.waitForSelector('parlour-today[archive="30"] > [hidden]');
      await author.waitForSelector(
        'parlour-today[archive=off] ::-p-text(Past days are for members)',
      );
    });

    it('lets a site’s filters change attributes, slots and the gate', async (context) => {
      const own = join(site.folder, 'wp-content/mu-plugins');
      mkdirSync(own, { recursive: true });
      context.after(() => rmSync(own, { recursive: true }));
      writeFileSync(
        join(own, 'site.php'),
        `<?php add_filter('parlour_attributes', fn($all, $tag) => ['seed' => $tag, 'archive-for' => 'gold'] + $all, 10, 2);
        add_filter('parlour_archive_is_open', fn($is_open, $demand) => isset($_GET[$demand]), 10, 2);
        add_filter('parlour_slots', fn($slots) => $slots . '<b slot="lock-marbles">Gold</b>');
        add_action('parlour_enqueue_scripts', fn() => wp_add_inline_script('parlour', 'paywall()'));`,
      );
      const link = publish('[parlour-today]');
      assert.match(
        await (await fetch(link)).text(),
        /seed="parlour-today"[^>]* archive="off".*lock-marbles[^]*paywall\(\)/,
      );
      assert.doesNotMatch((await tagsOn(`${link}&gold`, 'parlour-today'))[0], / archive=/);
    });

    it('warns those who edit of a leaderboard that cannot rank the game beside it', async () => {
      const pair = (more) =>
        publish(`<!-- wp:shortcode -->[parlour game="qombi" seed="week-53" ${more}]<!-- /wp:shortcode -->
        <!-- wp:parlour/leaderboard {"options":{"seed":"Week-53"}} /-->`);
      const [link, daily] = [pair(''), pair('daily')];
      const page = await signIn('author', `post.php?action=edit&post=${link.split('=')[1]}`);
      await page.waitForSelector('.components-notice ::-p-text(stays empty)');
      const canvas = await canvasOf(page);
      await canvas
        .locator('[data-type="core/shortcode"] textarea')
        .fill('[parlour game="qombi" seed="week-53" daily]');
      await page.waitForSelector('.components-notice ::-p-text(stays empty)', { hidden: true });
      const warns = async (url, read) => /stays empty/.test(await read(url));
      const [asAuthor, asReader] = [
        (url) => page.evaluate(async (own) => (await fetch(own)).text(), url),
        async (url) => (await fetch(url)).text(),
      ];
      assert.deepEqual(
        [await warns(link, asAuthor), await warns(daily, asAuthor), await warns(link, asReader)],
        [true, false, false],
      );
    });

    it('loads no script on a page without a game', async () => {
      assert.doesNotMatch(await (await fetch(publish('Only words.'))).text(), /plugins\/parlour/);
    });

    it('inserts the block in the editor, previews it, and keeps a signed-in player apart', async () => {
      const page = await signIn('author', 'post-new.php');
      await (await canvasOf(page)).locator('.editor-post-title').click();
      await page.keyboard.type('Dice\n/parlour');
      await page.locator('.components-autocomplete__result[id$="parlour/game"]').click();
      await showBlockSettings(page, 'edit-post');
      await chooseSetting(page, 'Light or dark', 'dark');
      await chooseSetting(page, 'Which game', 'quimbee');
      const preview = await page.waitForFrame((frame) => frame.url().includes('game=quimbee'));
      await preview.waitForSelector('quimbee-table[theme=dark]:defined');
      const link = await page.evaluate(async () => {
        const editor = window.wp.data.dispatch('core/editor');
        editor.editPost({ status: 'publish' });
        await editor.savePost();
        return window.wp.data.select('core/editor').getPermalink();
      });
      await page.goto(link);
      await awaitGame(page, 'quimbee-table');
      assert.deepEqual(await page.evaluate(() => [window.game.theme, window.game.storageKey]), [
        'dark',
        'wp-2',
      ]);
    });

    it('opens a block of the first version, in the language of the user', async () => {
      site.php(`$user = wp_insert_user(['user_login' => 'german', 'user_pass' => '${PASSWORD}', 'role' => 'editor', 'locale' => 'de_DE']);
        $folder = WP_LANG_DIR . '/plugins'; wp_mkdir_p($folder);
        $texts = new MO();
        $texts->add_entry(['singular' => 'Only this deal', 'translations' => ['Nur dieses Spiel']]);
        $texts->export_to_file("$folder/parlour-de_DE.mo");
        file_put_contents("$folder/parlour-de_DE-" . md5('editor/blocks.js') . '.json',
          json_encode(['locale_data' => ['messages' => ['' => ['lang' => 'de'], 'Which game' => ['Welches Spiel']]]]));`);
      const link = publish(
        '<!-- wp:parlour/game {"game":"card-table","options":{"game":"freecell","deal":"617"}} /-->',
      );
      assert.match(
        (await tagsOn(link, 'card-table'))[0],
        /^<card-table game="freecell" deal="617"/,
      );
      const page = await signIn('german', `post.php?action=edit&post=${link.split('=')[1]}`);
      await (await canvasOf(page)).locator('[data-type="parlour/game"]').click();
      await showBlockSettings(page, 'edit-post');
      const valueOf = async (label) =>
        (await controlLabelled(page, label)).evaluate(({ value }) => value);
      assert.deepEqual(
        [await valueOf('Welches Spiel'), await valueOf('Nur dieses Spiel')],
        ['freecell', '617'],
      );
    });

    it('gives a signed-in user a token that no page holds, once the settings name a server', async (context) => {
      const server = await startServer({ folder }, ['--origin', site.origin]);
      context.after(() => {
        site.php("delete_option('parlour_server');");
        return server.stop();
      });
      const admin = await signIn('admin', 'options-general.php?page=parlour');
      await admin.locator('#parlour_server').fill(server.origin);
      for (const [secret, notice] of [
        ['short', /at least 32/],
        [SECRET, /secret is right/],
      ]) {
        await admin.locator('#parlour_secret').fill(secret);
        await Promise.all([admin.waitForNavigation(), admin.click('#submit')]);
        assert.match(await admin.$eval('.wrap', (node) => node.textContent), notice);
      }
      const link = publish(
        '[parlour game="quimbee" daily="UTC" server="https://other.example" token="a.b.c"] [parlour-leaderboard game="quimbee" daily="UTC"]' +
          `<div data-parlour="qombi" data-server="${site.origin}/other" data-data-account="x"></div><p data-account="/other">Widget</p>`,
      );
      writeFileSync(join(site.folder, 'cached.html'), await (await fetch(link)).text());
      const page = await signIn('author', 'profile.php');
      await page.waitForSelector('#your-profile');
      assert.doesNotMatch(
        await page.evaluate(async (url) => (await fetch(url)).text(), link),
        /token=|other\.example/,
      );
      await page.goto(`${site.origin}/cached.html`);
      await page.waitForSelector('quimbee-table[token][storage-key=wp-2]');
      await page.waitForSelector('qombi-game[server$=other]');
      const holders = await page.$$eval('[token]', (all) => all.map(({ localName }) => localName));
      assert.deepEqual(holders, ['quimbee-table', 'parlour-leaderboard']);
      const token = await page.$eval('quimbee-table', (game) => game.getAttribute('token'));
      assert.match(atob(token.split('.')[1]), /^{"iss":"[\w-]{36}","sub":"2","exp":\d+}$/);
      await awaitGame(page, 'quimbee-table');
      await page.evaluate(() => {
        for (let moves; (moves = window.game.legalMoves()).length;) window.game.play(moves.at(-1));
      });
      await page.$eval('parlour-leaderboard', (board) => board.scrollIntoView());
      await awaitGame(page, 'parlour-leaderboard');
      await (await awaitPart(page, '.name-form input')).click();
      assert.equal(await page.$('parlour-leaderboard >>> [aria-current]'), null);
      await page.keyboard.type('Chosen\n');
      await awaitPart(page, '[aria-current]');
      assert.equal(
        await page.$eval('parlour-leaderboard >>> [aria-current] bdi', (name) => name.textContent),
        'Chosen',
      );
      const stranger = await fetch(`${site.origin}/wp-admin/admin-ajax.php?action=parlour_player`);
      assert.match(stranger.headers.get('cache-control'), /no-cache/);
      assert.deepEqual(await stranger.json(), { user: '', token: '' });
    });

    it('sets up a games page in the iframed site editor, as high as its content', async () => {
      site.php(`$id = wp_insert_post(['post_type' => 'wp_template', 'post_name' => 'home', 'post_status' => 'publish',
        'post_title' => 'Home', 'post_content' => '<!-- wp:parlour/today {"options":{"games":"qombi"}} /-->']);
        wp_set_object_terms($id, get_stylesheet(), 'wp_theme');`);
      const page = await signIn('admin', 'site-editor.php?canvas=edit');
      await (await canvasOf(page)).locator('[data-type="parlour/today"]').click();
      await showBlockSettings(page, 'edit-site');
      await clickSetting(page, 'FreeCell');
      await chooseSetting(page, 'Time zone', 'Europe/Berlin');
      const preview = await page.waitForFrame((frame) => frame.url().includes('Berlin'));
      await preview.waitForSelector(
        'parlour-today[games="qombi, freecell"][daily="Europe/Berlin"]:defined',
      );
      await preview.waitForFunction(() => {
        const { height } = document.querySelector('parlour-today').getBoundingClientRect();
        return innerHeight !== 640 && innerHeight === Math.ceil(height);
      });
    });

    describe('with accounts on a server', () => {
      const ADMIN = "require_once 'wp-admin/includes/admin.php';";
      const connect = ({ origin }) =>
        `update_option('parlour_server', '${origin}'); update_option('parlour_secret', '${SECRET}');`;
      const newUser = (name) => site.php(`echo wp_create_user('${name}', '${PASSWORD}');`);
      const askForToken = (id) =>
        `wp_set_current_user(${id}); do_action('wp_ajax_parlour_player');`;
      const issuerIn = (answer) => JSON.parse(atob(JSON.parse(answer).token.split('.')[1])).iss;

      async function start(context, origin) {
        const server = await startServer(newSqlite(), ['--origin', origin]);
        context.after(() => server.stop());
        return server;
      }

      /** Gives a function that reads the name back. */
      async function takeName(name, server, answer) {
        const bearer = `Bearer ${JSON.parse(answer).token}`;
        await server.call('PUT /me', bearer, { name });
        return async () => (await server.call('GET /me/data', bearer)).name;
      }

      async function newPlayer(name, server, php = site.php) {
        const id = newUser(name);
        php(connect(server));
        return [id, await takeName(name, server, php(askForToken(id)))];
      }

      it('erases nothing when a staging copy deletes a user, and does not try again', async (context) => {
        const server = await start(context, 'https://live.example');
        const [id, nameNow] = await newPlayer('Stager', server);
        const retry = site.php(`${ADMIN} wp_delete_user(${id});
          echo json_encode([get_userdata(${id}), wp_next_scheduled('parlour_erase_user', [${id}])]);`);
        assert.deepEqual([await nameNow(), retry], ['Stager', '[false,false]']);
      });

      it('spares a user who exists again when the erasure is retried', async (context) => {
        const server = await start(context, site.origin);
        const [id, nameNow] = await newPlayer('Restored', server);
        const retry = `do_action('parlour_erase_user', ${id});`;
        site.php(retry);
        assert.equal(await nameNow(), 'Restored');
        site.php(`$wpdb->delete($wpdb->users, ['ID' => ${id}]); ${retry}`);
        assert.equal(await nameNow(), undefined);
      });

      describe('in a network', () => {
        const PLUGIN = "'parlour/parlour.php'";
        const RUN_CRON = `foreach (_get_cron_array() as $hooks) foreach ($hooks as $hook => $events)
          if (str_starts_with($hook, 'parlour')) foreach ($events as $event) do_action($hook, ...$event['args']);`;
        const SAVE_SECRET = `${ADMIN} Parlour\\register_settings(); update_option('parlour_secret', '${SECRET}');`;
        let firstIssuer, second;

        before(() => {
          site.php(`delete_option('parlour_issuer'); delete_option('parlour_secret'); ${SAVE_SECRET}
            update_option('parlour_server', '/games');`);
          firstIssuer = issuerIn(site.php(askForToken(1)));
          site.becomeNetwork();
          second = siteWithPlugin('second');
        });

        function siteWithPlugin(name) {
          const php = site.addSite(name);
          php(`${ADMIN} activate_plugin(${PLUGIN});`);
          return php;
        }

        /** As the first release left a network in which only the second site had a secret. */
        function forgetIssuer() {
          site.php(`delete_option('parlour_issuer'); delete_option('parlour_secret');`);
          second(connect({ origin: '/games' }));
        }

        it('keeps the accounts of the site that it grew from, and shares them', () => {
          second(connect({ origin: '/games' }));
          assert.match(firstIssuer, /^[\w-]{36}$/);
          assert.deepEqual(
            [site.php, second].map((php) => issuerIn(php(askForToken(1)))),
            [firstIssuer, firstIssuer],
          );
        });

        it('keeps a site’s accounts without an issuer when another site gets a secret', () => {
          forgetIssuer();
          site.php(SAVE_SECRET);
          assert.equal(issuerIn(second(askForToken(1))), '');
        });

        it('erases on every site’s server, and not for leaving one site', async (context) => {
          const server = await start(context, 'http://127.0.0.1');
          const [id, nameNow] = await newPlayer('Roamer', server, second);
          second(`${ADMIN} wp_delete_user(${id}); ${RUN_CRON}`);
          assert.equal(await nameNow(), 'Roamer');
          site.php(`${ADMIN} delete_option('parlour_server'); wpmu_delete_user(${id});`);
          assert.equal(await nameNow(), undefined);
        });

        it('leaves no table behind a deleted site', () => {
          const php = siteWithPlugin('brief');
          php(connect({ origin: '/games' }));
          const table = php('echo Parlour\\players_table();');
          const find = `echo $wpdb->get_var("SHOW TABLES LIKE '${table}'");`;
          assert.equal(site.php(find), table);
          assert.equal(site.php(`wp_delete_site(get_id_from_blogname('brief')); ${find}`), '');
        });

        it('erases users who were deleted where the plugin is not active', async (context) => {
          const server = await start(context, 'http://127.0.0.1');
          const third = siteWithPlugin('third');
          site.php(`${ADMIN} deactivate_plugins(${PLUGIN});`);
          const early = newUser('Early');
          const unnoticed = third(`${connect(server)}
            echo json_encode(['token' => Parlour\\token_for(get_userdata(${early}))]);`);
          const players = [
            [early, await takeName('Early', server, unnoticed)],
            await newPlayer('Late', server, third),
            await newPlayer('Stayer', server, third),
          ];
          for (const [id] of players.slice(0, 2)) site.php(`${ADMIN} wpmu_delete_user(${id});`);
          third(RUN_CRON);
          assert.deepEqual(await Promise.all(players.map(([, nameNow]) => nameNow())), [
            undefined,
            undefined,
            'Stayer',
          ]);
          const again = third(`add_action('http_api_debug', fn() => print 'call'); ${RUN_CRON}`);
          assert.equal(again, '');
        });

        it('leaves no table or job when it is deleted, and the accounts outlast it', () => {
          forgetIssuer();
          const jobs = `echo json_encode(preg_grep('/parlour/', array_keys(array_merge(..._get_cron_array()))));`;
          const left = site.php(`${ADMIN} uninstall_plugin(${PLUGIN});
            echo json_encode($wpdb->get_col("SHOW TABLES LIKE '%parlour%'"));`);
          assert.deepEqual([left, second(jobs)], ['[]', '[]']);
          second(`${SAVE_SECRET} update_option('parlour_server', '/games');`);
          assert.equal(issuerIn(second(askForToken(1))), '');
        });
      });
    });
  },
);
