import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { installDebianPackages } from '../../scripts/debian.mjs';
import { scratchFolder } from '../support/package.js';
import { awaitGame, openPage } from '../support/pages.js';
import { needs } from '../support/references.js';
import { PASSWORD, startWordPress, WORDPRESS, WORDPRESS_PACKAGES } from '../support/wordpress.js';

// A database server and PHP are more than `npm test` should put on a developer's machine unasked.
if (process.env.CI) installDebianPackages(WORDPRESS_PACKAGES);

const folder = scratchFolder();

async function chooseSetting(page, label, value) {
  const control = await page.waitForFunction(
    (text) =>
      [...document.querySelectorAll('label')].find(({ textContent }) => textContent === text)
        ?.control,
    {},
    label,
  );
  await control.select(value);
}

describe(
  'the WordPress plugin',
  needs(WORDPRESS, `the Debian packages ${WORDPRESS_PACKAGES.join(' ')}`),
  () => {
    let site, browser;

    before(async () => {
      site = await startWordPress(folder);
      site.php(`foreach (['admin', 'class-wp-upgrader'] as $name) require_once "wp-admin/includes/$name.php";
      (new Plugin_Upgrader(new Automatic_Upgrader_Skin()))->install('${resolve('dist/parlour-wordpress.zip')}');
      exit(activate_plugin('parlour/parlour.php') ? 1 : 0);`);
      browser = await launchChromium();
    });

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

    it('plays a shortcode and a placeholder, and resumes after a reload', async () => {
      const page = await openPage(
        browser,
        publish(
          '[parlour game=“Qombi” daily]<div data-parlour="marbles-board" data-level="2"></div>',
        ),
      );
      await awaitGame(page, 'qombi-game');
      await page.click('>>> [data-action=hint]');
      await page.evaluate(() => window.game.saved);
      await page.reload();
      await awaitGame(page, 'qombi-game');
      assert.deepEqual(
        await page.evaluate(() => [
          window.game.score,
          window.game.daily,
          window.game.storageKey ?? '',
        ]),
        [99, true, ''],
      );
      await page.$eval('marbles-board', (game) => game.scrollIntoView());
      await awaitGame(page, 'marbles-board');
      assert.equal(await page.evaluate(() => window.game.state.level), 2);
    });

    it('lets only known attributes through, as text', async () => {
      const link = publish(
        `[parlour game="marbles" onclick="alert(1)" style="x" src="javascript:alert(1)" seed='a" onfocus="b']`,
      );
      const [tag] = (await (await fetch(link)).text()).match(/<marbles-board[^>]*>/);
      assert.equal(tag.split(' style=')[0], '<marbles-board src="" seed="a&quot; onfocus=&quot;b"');
    });

    it('loads no script on a page without a game', async () => {
      assert.doesNotMatch(await (await fetch(publish('Only words.'))).text(), /plugins\/parlour/);
    });

    it('inserts the block in the editor, previews it, and keeps a signed-in player apart', async () => {
      const page = await openPage(
        browser,
        `${site.origin}/wp-login.php?redirect_to=/wp-admin/post-new.php`,
      );
      await page.$eval('#user_login', (field) => (field.value = 'author'));
      await page.$eval('#user_pass', (field, password) => (field.value = password), PASSWORD);
      await page.click('#wp-submit');
      await page.locator('.components-modal__frame button[aria-label^=Close]').click();
      await page.locator('.editor-post-title').click();
      await page.keyboard.type('Dice\n/parlour');
      await page.locator('.components-autocomplete__result ::-p-text(Parlour game)').click();
      await page.evaluate(() =>
        window.wp.data.dispatch('core/edit-post').openGeneralSidebar('edit-post/block'),
      );
      await chooseSetting(page, 'Which game', 'quimbee-table');
      await chooseSetting(page, 'Theme', 'dark');
      const preview = await page.waitForFrame((frame) => frame.url().includes('theme=dark'));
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
  },
);
