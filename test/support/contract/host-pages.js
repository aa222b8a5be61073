import { expect } from 'chai';
import { atRest, chooseFromMenu, clickOn, newPlayer, sleep, until } from '../games.js';
import { openHostPage, watchActivity, whenReady } from '../host-page.js';
import { click, press } from '../input.js';
import { freeze, makeMove, playToEnd } from '../playing.js';

const STRICT_POLICY = "default-src 'none'; script-src OURS";
const TRUSTED_TYPES = "require-trusted-types-for 'script'; trusted-types lit-html parlour-worker";

/** Where everything in a game is, relative to the game. */
async function layoutOf(game) {
  await atRest(game);
  const origin = game.getBoundingClientRect();
  return game.findAll('.toolbar *, .board *, .status *').map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return width && [x - origin.x, y - origin.y, width, height].map(Math.round).join();
  });
}

export function describeHostPages(subject) {
  async function playByKeys(game) {
    game.ownerDocument.defaultView.focus();
    game.find('[data-focus]').focus();
    await press(...subject.keys);
    await until(() => game.record.moves.length);
  }

  it('plays under a strict policy and Trusted Types, asking no other origin', async () => {
    const host = await openHostPage({ policy: `${STRICT_POLICY}; ${TRUSTED_TYPES}` });
    const game = await host.add(subject, { sound: 'rich' });
    await playByKeys(game);
    await playToEnd(subject, game);
    await until(() => game.find('.ending'));
    await chooseFromMenu(game, 'help');
    await until(() => game.find('dialog[open]'));
    expect([host.problems, game.heard('game-error')]).to.deep.equal([[], []]);
    const requests = host.window.performance.getEntriesByType('resource').map(({ name }) => name);
    expect(requests.filter((url) => !url.includes('/dist/cdn/'))).to.deep.equal([]);
  });

  it('plays from the all-in-one script, from a placeholder, and when loaded twice', async () => {
    const host = await openHostPage({ script: 'parlour.all.js' });
    const placeholder = host.page.createElement('div');
    const options = {
      ...subject.attributes,
      'storage-key': newPlayer(),
      theme: '“Dark”',
      onclick: 'x',
    };
    for (const [name, value] of Object.entries({ ...options, parlour: `”${subject.tag}”` })) {
      placeholder.setAttribute(`data-${name}`, value);
    }
    host.page.body.append(placeholder);
    const game = await whenReady(await until(() => placeholder.firstElementChild));
    await host.window.eval(
      `import('/dist/cdn/${subject.script}.js${subject.rules ? '?again' : ''}')`,
    );
    await makeMove(subject, game);
    expect([game.theme, game.hasAttribute('onclick'), await game.saved]).to.deep.equal([
      'dark',
      false,
      true,
    ]);
    expect(host.problems).to.deep.equal([]);
  });

  it('honours properties set before it is defined, and survives bad values', async () => {
    const host = await openHostPage();
    const game = host.make(subject, { theme: 'light', controls: 'many', daily: 'false' });
    Object.assign(game, { theme: 'dark', seed: 'early', persist: 'false' });
    host.page.body.append(game);
    await whenReady(game);
    expect([game.theme, game.record.seed, game.persist]).to.deep.equal(['dark', 'early', false]);
    expect([game.controls, game.daily]).to.deep.equal(['full', false]);
    expect(game.heard('game-error').map(({ code }) => code)).to.deep.equal(['bad-attribute']);
    expect(host.problems).to.have.length(1);
  });

  it('carries on when it is moved, or swapped within one tick', async () => {
    const host = await openHostPage();
    const game = await host.add(subject);
    await makeMove(subject, game);
    host.page.body.appendChild(host.page.createElement('section')).append(game);
    await makeMove(subject, game);
    const record = freeze(game);
    const successor = host.make(subject, { 'storage-key': game.storageKey });
    game.replaceWith(successor);
    expect(freeze(await whenReady(successor))).to.deep.equal(record);
    expect([game.heard('game-start').length, host.problems]).to.deep.equal([1, []]);
  });

  it('runs nothing while idle, and stops everything when removed', async () => {
    const host = await openHostPage();
    const activity = watchActivity(host.window);
    const game = await host.add(subject, { sound: 'rich' });
    await until(() => !activity.size, 3000);
    await playByKeys(game);
    await until(() => [...activity].some((item) => item instanceof host.window.AudioContext));
    game.remove();
    await game.saved;
    const { record } = game;
    await sleep(150);
    expect([[...activity], game.record, host.problems]).to.deep.equal([[], record, []]);
  });

  it('takes keys only while focused, keeps them from the page, and never submits a form', async () => {
    const host = await openHostPage();
    // Tab needs the last field: once the focus has left the page, Firefox does not give it back.
    host.page.body.innerHTML = '<form><input></form><input><div style="height:2000px"></div>';
    const [form, heard] = [host.page.forms[0], []];
    form.onsubmit = () => !heard.push('submit');
    const game = await host.add(subject, {}, form);
    await click(form.firstChild);
    await press(...subject.keys.filter((key) => key !== 'Enter'));
    expect(game.record.moves).to.deep.equal([]);
    host.page.addEventListener('keydown', (event) => heard.push(event.key));
    await playByKeys(game);
    expect([heard, host.window.scrollY]).to.deep.equal([[], 0]);
    await press('Tab');
    await clickOn(game, '.toolbar [data-action=sound]');
    expect(heard).to.deep.equal(['Tab']);
  });

  it('looks the same under hostile styles and right-to-left, with no shift on load', async () => {
    const host = await openHostPage();
    const game = host.make(subject, { seed: 'looks' });
    host.page.body.append(game);
    expect([game.matches(':defined'), game.offsetHeight]).to.deep.equal([!!subject.rules, 640]);
    const plain = await layoutOf(await whenReady(game));
    expect(game.offsetHeight).to.equal(640);
    host.page.documentElement.dir = 'rtl';
    host.page.documentElement.style.cssText = `font: italic 62.5%/3 serif; text-transform: uppercase;
      letter-spacing: 4px; word-spacing: 9px; white-space: pre; text-indent: 3em; text-align: right`;
    expect(await layoutOf(game)).to.deep.equal(plain);
  });

  it('sizes itself in a hidden flex cell of 320 px, with dialogs that escape clipping', async () => {
    const host = await openHostPage();
    host.page.body.innerHTML =
      '<div style="width:320px;overflow:hidden;scale:.8;display:none"></div>';
    const cell = host.page.body.firstChild;
    if (!subject.rules) await host.window.Parlour.load(subject.tag);
    const game = await host.add(subject, {}, cell);
    cell.style.display = 'flex';
    await atRest(game);
    const toolbar = game.find('.toolbar');
    expect([game.offsetWidth, cell.scrollWidth, toolbar.scrollWidth]).to.deep.equal([
      320, 320, 318,
    ]);
    await chooseFromMenu(game, 'help');
    const dialog = await until(() => game.find('dialog[open]'));
    await atRest(game);
    const { right, top, height } = dialog.getBoundingClientRect();
    expect(right).to.be.above(cell.getBoundingClientRect().right + 20);
    expect(
      dialog.contains(game.shadowRoot.elementFromPoint(right - 20, top + height / 2)),
    ).to.equal(true);
  });
}
