import { resolve } from 'node:path';
import { openPage } from './pages.js';
import { PASSWORD } from './wordpress.js';

export function controlLabelled(page, label) {
  return page.waitForFunction(
    (text) =>
      [...document.querySelectorAll('label')].find(({ textContent }) => textContent === text)
        ?.control,
    {},
    label,
  );
}

export async function chooseSetting(page, label, value) {
  await (await controlLabelled(page, label)).select(value);
}

export async function clickSetting(page, label) {
  await (await controlLabelled(page, label)).click();
}

/** WordPress 6.1 edits a post in the page, and later versions in a frame. */
export async function canvasOf(page) {
  const found = await page.waitForSelector('.editor-post-title, iframe[name=editor-canvas]');
  return (await found.contentFrame()) ?? page.mainFrame();
}

/** Later versions than 6.1 divide a block's side bar into tabs. */
export async function showStyles(page) {
  await page.waitForSelector('.block-editor-block-inspector .components-panel__body');
  await (await page.$('[role=tab][aria-label=Styles]'))?.click();
}

/** WordPress 6.1 has a `<select>`, and later versions a list of their own. */
export async function chooseFont(page, name) {
  const option = await page.$(`option::-p-text(${name})`);
  if (option) return chooseSetting(page, 'Font', await option.evaluate(({ value }) => value));
  await page.locator('.block-editor-font-family-control button').click();
  await page.locator(`[role=option]::-p-text(${name})`).click();
}

export function showBlockSettings(page, editor) {
  const sidebar = { 'edit-post': 'edit-post/block', 'edit-site': 'edit-site/block-inspector' }[
    editor
  ];
  return page.evaluate(
    (store, name) => window.wp.data.dispatch(store).openGeneralSidebar(name),
    `core/${editor}`,
    sidebar,
  );
}

/** The welcome guides are off: they cover the editor, and fetch pictures from elsewhere. */
export async function signInAt(site, browser, user, screen) {
  site.php(`$off = ['welcomeGuide' => false];
        update_user_meta(get_user_by('login', '${user}')->ID, 'wp_persisted_preferences',
          ['core/edit-post' => $off, 'core/edit-site' => $off, '_modified' => gmdate('c')]);`);
  const target = encodeURIComponent(`/wp-admin/${screen}`);
  const page = await openPage(browser, `${site.origin}/wp-login.php?redirect_to=${target}`);
  await page.$eval('#user_login', (field, name) => (field.value = name), user);
  await page.$eval('#user_pass', (field, password) => (field.value = password), PASSWORD);
  await page.click('#wp-submit');
  return page;
}

export async function uploadPlugin(site, browser) {
  const page = await signInAt(site, browser, 'admin', 'plugin-install.php?tab=upload');
  await (
    await page.waitForSelector('#pluginzip')
  ).uploadFile(resolve('dist/parlour-wordpress.zip'));
  await page.locator('#install-plugin-submit').click();
  await page.locator('a::-p-text(Activate Plugin)').click();
  await page.waitForSelector('tr.active[data-plugin="parlour/parlour.php"]');
  return page;
}
