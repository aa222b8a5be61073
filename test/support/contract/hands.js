import { expect } from 'chai';
import { atRest, chooseFromMenu, clickOn, mount, sleep, spoken, until } from '../games.js';
import { openHostPage, whenReady } from '../host-page.js';
import { calm, click, clickTwice, drag, input, pointIn, press, pressOnLayout } from '../input.js';
import { freeze, makeMove, playToEnd } from '../playing.js';

const textsIn = (root) => {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes.filter(({ data }) => data.trim());
};
const wordsOf = (game) => game.find('.board').textContent.replace(/\s+/g, '');

/** Careless hands, other keyboards, small windows, page tools and screen readers. */
export function describeHands(subject) {
  const open = (more) => mount(subject.tag, { ...subject.attributes, ...more });
  const personsMoves = (game) => game.record.moves.filter(({ type }) => type !== 'tick');

  async function openFocused(more) {
    const game = await open(more);
    game.find('[data-focus]').focus();
    return game;
  }

  it('lets no second tap land on a dialog that has come, or on the board when it has gone', async () => {
    const game = await open();
    await chooseFromMenu(game, 'help');
    await until(() => game.find('dialog[open]'));
    await press('Escape');
    await clickTwice(game.find('[data-action=menu]'));
    const entry = await until(() => game.find('dialog[open] [data-action=sound]'));
    await atRest(game);
    const heard = [];
    for (const type of ['pointerdown', 'click'])
      game.find('.stage').addEventListener(type, () => heard.push(type));
    await clickTwice(entry);
    expect([game.find('dialog'), heard]).to.deep.equal([null, []]);
    expect(game.find('[data-action=sound]').ariaPressed).to.equal('true');
  });

  it('leaves the result standing under keys that are still being pressed', async () => {
    const game = await openFocused();
    await playToEnd(subject, game);
    const { record } = game;
    await until(() => game.find('.ending:focus'));
    for (const key of [' ', 'Enter']) {
      await calm();
      await press(key, key);
    }
    expect([game.record, !!game.find('.ending'), game.find('dialog')]).to.deep.equal([
      record,
      true,
      null,
    ]);
  });

  it('keeps a dialog open when a drag from inside it ends outside', async () => {
    const game = await open();
    await chooseFromMenu(game, 'help');
    const dialog = await until(() => game.find('dialog[open]'));
    await Promise.all([atRest(game), calm()]);
    await drag(pointIn(dialog.querySelector('h2')), [3, 3]);
    expect(dialog.open).to.equal(true);
    await input(['mouse', 'click', 3, 3]);
    await until(() => !game.find('dialog'));
  });

  it('gives the focus back to the menu button after a dialog that the menu has opened', async () => {
    const game = await open();
    game.find('[data-action=menu]').focus();
    await press('Enter');
    await clickOn(game, 'dialog[open] [data-action=help]');
    await until(() => game.find('dialog[open]') && !game.find('.menu-item'));
    await press('Escape');
    await until(() => game.find('[data-action=menu]:focus'));
  });

  it('takes its shortcuts from a Russian keyboard', async () => {
    const game = await openFocused();
    await makeMove(subject, game);
    pressOnLayout(game, ...(subject.newGameKey ?? ['т', 'KeyN']));
    await until(() => game.find('dialog[open]') || !personsMoves(game).length);
  });

  it('says how it is played from a board that takes focus mode, and speaks inside a dialog', async () => {
    const game = await openFocused();
    expect(
      game.shadowRoot.activeElement.closest(
        '[role=grid], [role=toolbar], [role=listbox], [role=application][tabindex], input',
      ),
    ).to.exist;
    const explanation = await until(() => game.find('.explanation').textContent);
    expect(explanation.match(/\S+: /g).length, explanation).to.be.at.least(2);
    await clickOn(game, '[data-action=menu]');
    const dialog = await until(() => game.find('dialog[open]'));
    game.say('Heard');
    await until(() => spoken(game) === 'Heard');
    expect(dialog.querySelector('[role=status]').textContent).to.equal('Heard');
  });

  it('keeps its instructions for a focus that stays on the board', async () => {
    const game = await open();
    game.find('[data-focus]').focus();
    game.find('[data-action=menu]').focus();
    await sleep(1000);
    expect(game.find('.explanation').textContent).to.equal('');
    game.find('[data-focus]').focus();
    await until(() => game.find('.explanation').textContent);
  });

  for (const [width, height] of [
    [844, 390],
    [640, 320],
  ]) {
    it(`fits a window of ${width} × ${height} without a shift`, async () => {
      const host = await openHostPage();
      Object.assign(host.window.frameElement.style, { width: `${width}px`, height: `${height}px` });
      host.page.body.style.margin = 0;
      await until(() => host.window.innerHeight === height);
      const game = host.make(subject);
      host.page.body.append(game);
      const reserved = game.offsetHeight;
      await atRest(await whenReady(game));
      expect([reserved, game.offsetHeight]).to.deep.equal([height, height]);
      const stage = game.find('.stage').getBoundingClientRect();
      const outside = game.findAll('.board button').filter((node) => {
        const { right, bottom } = node.getBoundingClientRect();
        return right > stage.right + 1 || bottom > stage.bottom + 1;
      });
      expect(outside.map(({ outerHTML }) => outerHTML.slice(0, 120))).to.deep.equal([]);
      expect(stage.height).to.be.above(height - 40);
      const title = game.find('.title');
      expect(title.scrollHeight, title.textContent).to.be.at.most(title.clientHeight + 1);
    });
  }

  it('shows its result beside the board where there is room', async () => {
    const game = await open();
    await playToEnd(subject, game);
    const ending = await until(() => game.find('.ending'));
    await atRest(game);
    const { right } = game.find('.board').getBoundingClientRect();
    expect(ending.getBoundingClientRect().left).to.be.at.least(right - 1);
  });

  for (const width of [360, 1000]) {
    it(`keeps the result's buttons in place when a line comes late, at ${width} px`, async () => {
      const game = await open({ style: `width:${width}px` });
      await playToEnd(subject, game);
      await until(() => game.find('.ending'));
      await atRest(game);
      const place = () => pointIn(game.find('.ending [data-action=next]'));
      const before = place();
      game.insertAdjacentHTML('beforeend', '<p slot="end" style="margin:0">Well played</p>');
      expect(game.querySelector('p').offsetHeight).to.be.above(0);
      expect(place()).to.deep.equal(before);
    });
  }

  it('goes on writing its texts after a translator has wrapped them', async () => {
    const [game, untouched] = [await open({ seed: 'font' }), await open({ seed: 'font' })];
    for (const node of textsIn(game.shadowRoot)) {
      const wrapper = Object.assign(document.createElement('font'), { textContent: node.data });
      node.replaceWith(wrapper);
    }
    await sleep(0);
    const before = wordsOf(game);
    await playToEnd(subject, untouched);
    for (const one of [game, untouched]) await one.load(untouched.record);
    await until(() => wordsOf(game) === wordsOf(untouched));
    expect(wordsOf(game)).not.to.equal(before);
  });

  it('looks the same and plays on in another document', async () => {
    const game = await open({ style: 'width:700px' });
    const looks = () => {
      const { backgroundColor, width, position } = getComputedStyle(game.find('.frame'));
      return [backgroundColor, width, position, game.find('.board > *').offsetHeight];
    };
    const before = looks();
    const host = await openHostPage({ script: 'parlour-frame.js' });
    host.page.body.append(game);
    await game.updateComplete;
    expect(looks()).to.deep.equal(before);
    host.window.focus();
    game.find('[data-focus]').focus();
    await press(...subject.keys);
    await until(() => freeze(game).moves.length);
    game.resume();
    await game.updateComplete;
    await click(game.find('[data-action=menu]'));
    const dialog = await until(() => game.find('dialog[open]'));
    expect([getComputedStyle(dialog).display, host.problems]).to.deep.equal(['flex', []]);
    document.body.append(game);
  });
}
