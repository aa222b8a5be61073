import { expect } from 'chai';
import { parseLevelset } from '../../../src/marbles/formats/index.ts';
import 'parlour-elements/marbles-board';
import {
  clickInDialog,
  clickOn,
  expectAccessible,
  mount,
  revisit,
  until,
} from '../../support/games.js';
import { drag, input, pointIn, press, pressOnLayout } from '../../support/input.js';
import { levelWith, setOf, WITH_A_TURN } from '../../support/marbles/sets.js';

const SRC = '/test/fixtures/marbles/two-chapters';

const open = (attributes) => mount('marbles-board', { editor: '', ...attributes });
const statusOf = (game) => game.find('.status').textContent.trim();
const rowOf = (game, part, y) =>
  game
    .findAll(`[id^=${part}-][id$='-${y}']`)
    .map(({ dataset }) => dataset.tile)
    .join('');

/** The text of the file that Download offers. The click on its link goes nowhere. */
async function downloaded(game, answer) {
  const { click } = HTMLAnchorElement.prototype;
  let link;
  HTMLAnchorElement.prototype.click = function () {
    link = this.href;
  };
  try {
    await clickOn(game, '[data-action=file]');
    await until(() => game.find('dialog[open]')?.textContent.includes('being checked') === false);
    await clickInDialog(game, 'Download');
    await answer?.(() => link);
    return (await fetch(await until(() => link))).text();
  } finally {
    HTMLAnchorElement.prototype.click = click;
  }
}

describe('Marbles: the editor', () => {
  it('paints a stroke by pointer, undoes it in one step, and keeps the draft', async () => {
    const game = await open();
    await expectAccessible(game);
    await clickOn(game, 'input[value=c]');
    await drag(pointIn(game.find('#map-2-3')), pointIn(game.find('#map-6-3')));
    expect(rowOf(game, 'map', 3)).to.equal('a ccccc a');
    await input(
      ['keyboard', 'down', 'Control'],
      ['keyboard', 'press', 'z'],
      ['keyboard', 'up', 'Control'],
    );
    expect(rowOf(game, 'map', 3)).to.equal('a       a');
    await clickOn(game, '[data-action=redo-edit]');
    expect(rowOf(await revisit(game), 'map', 3)).to.equal('a ccccc a');
  });

  it('paints by keys, shows problems as they arise, and lets the solver set the limit', async () => {
    const game = await open();
    game.findAll('.canvas')[1].focus();
    await press('ArrowRight', 'ArrowRight', '3');
    expect(statusOf(game)).to.equal('The figure needs 1 of marble 3, but the map has 0.');
    expect(game.find('[data-action=try]').ariaDisabled).to.equal('true');
    await expectAccessible(game);
    game.find('.canvas').focus();
    await press('ArrowDown', 'ArrowRight', 'ArrowRight', 'Enter');
    expect([rowOf(game, 'map', 1), game.find('.details .problem')]).to.deep.equal([
      'a13     a',
      null,
    ]);
    await clickOn(game, '[data-action=find-limit]');
    const [, moves] = await until(() => /^The shortest solution has (\d+)/.exec(statusOf(game)));
    const [level] = parseLevelset(await downloaded(game)).chapters[0].levels;
    expect([level.figure[0], level.limit]).to.deep.equal(['123', Number(moves)]);
    expect(level.limit).to.be.above(2);
    expect(game.find('.snippet').value).to.contain('<marbles-board src="my-levels">');
    expect(game.find('dialog').textContent).to.contain('parlour.js comes from the folder');
    await expectAccessible(game);
  });

  it('warns by itself of a limit that cannot be met, and asks before the download', async () => {
    const levelset = setOf(levelWith('12'), levelWith('34', { limit: 1 }));
    const game = await mount('marbles-board', { editor: '' }, { levelset });
    const warning = 'It cannot be won within its limit of 1: it needs at least 2 moves.';
    await until(() => game.find('.verdict-line').textContent.includes('shortest solution has 2'));
    const text = await downloaded(game, async (link) => {
      const question = await until(() => game.find('#question'));
      expect([question.textContent, link()]).to.deep.equal([`Level 2: ${warning}`, undefined]);
      await clickInDialog(game, 'Download anyway');
    });
    expect(text).to.equal(levelset);
    await expectAccessible(game);
    await clickInDialog(game, `Level 2: ${warning}`);
    await until(() => statusOf(game) === warning);
    await clickOn(game, '[data-action=find-limit]');
    await until(() => game.find('.measure input').value === '2');
    expect(game.find('.details .problem')).to.equal(null);
  });

  it('checks and keeps a limit while its field still has the focus', async () => {
    const game = await mount('marbles-board', { editor: '' }, { levelset: setOf(levelWith('12')) });
    await clickOn(game, '.measure input', { x: 0.2 });
    await press('End', 'Backspace', '1');
    await until(() => statusOf(game).startsWith('It cannot be won within its limit of 1'));
    const later = await revisit(game, { levelset: setOf(levelWith('12')) });
    expect(later.find('.measure input').value).to.equal('1');
  });

  it('says before a download that levels are still being checked, and calls none unsolved', async () => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => {};
    try {
      const levelset = setOf(levelWith('56'), levelWith('78'));
      const game = await mount('marbles-board', { editor: '' }, { levelset });
      await clickOn(game, '[data-action=file]');
      await clickInDialog(game, 'Download');
      const { textContent } = await until(() => game.find('#question'));
      expect(textContent).to.match(/^[^.]*still being checked[^.]*\.$/);
    } finally {
      Worker.prototype.postMessage = postMessage;
    }
  });

  it('says what LMarbles would charge for turns at arrows', async () => {
    const game = await mount('marbles-board', { editor: '' }, { levelset: setOf(WITH_A_TURN) });
    await clickOn(game, '[data-action=file]');
    const { textContent } = await until(() => game.find('.finding'));
    expect(textContent).to.match(/^Level 1: LMarbles .* takes 2 moves, and the limit of 1/);
  });

  it('paints one cell by a click that slides over its edge', async () => {
    const game = await open();
    const [x, y] = pointIn(game.find('#map-2-3'), { x: 0.96 });
    await drag([x, y], [x + 6, y]);
    expect(rowOf(game, 'map', 3)).to.equal('a b     a');
  });

  it("takes a tile's letter on any keyboard layout", async () => {
    const game = await open();
    game.find('.canvas').focus();
    pressOnLayout(game, 'с', 'KeyC');
    await press('ArrowRight');
    pressOnLayout(game, '&', 'Digit1');
    await until(() => rowOf(game, 'map', 0) === 'c1aaaaaaa');
  });

  it('tries the level, and comes back', async () => {
    const game = await open();
    await clickOn(game, '[data-action=try]');
    await until(() => game.find('.cells'));
    await press('Enter', 'ArrowDown', 'ArrowRight');
    await clickOn(game, '.ending [data-action=next]');
    await until(() => game.find('.editor'));
    expect(game.heard('game-end').map(({ score }) => score)).to.deep.equal([0]);
  });

  it('starts from src, arranges chapters, and writes them', async () => {
    const { chapters } = parseLevelset(await (await fetch(SRC)).text());
    const game = await open({ src: SRC });
    await clickOn(game, '[data-action=chapters]');
    await clickInDialog(game, 'Delete the level');
    await clickInDialog(game, 'Move the chapter later');
    await expectAccessible(game);
    await clickInDialog(game, 'Close');
    const written = parseLevelset(await downloaded(game));
    const mapsOf = ({ levels }) => levels.map(({ map }) => map);
    expect(written.warnings).to.deep.equal([]);
    expect(written.chapters.map(mapsOf)).to.deep.equal([
      mapsOf(chapters[1]),
      mapsOf(chapters[0]).slice(1),
    ]);
  });

  it('opens a file, and keeps the draft if the file is bad', async () => {
    const game = await open();
    const choose = (file) => {
      const picker = game.find('input[type=file]');
      Object.defineProperty(picker, 'files', { configurable: true, value: [file] });
      picker.dispatchEvent(new Event('change'));
    };
    await clickOn(game, '[data-action=file]');
    await until(() => game.find('dialog[open]'));
    choose(new File(['Dear diary;'], 'notes.txt'));
    await until(() => game.find('dialog .problem').textContent.includes('notes.txt: Line 1'));
    expect(rowOf(game, 'map', 1)).to.equal('a1      a');
    choose(new File([await (await fetch(SRC)).text()], 'Mine'));
    await until(() => game.find('.chapter').textContent === 'Café (easy)');
  });

  it('takes up a newer draft from another tab instead of overwriting it', async () => {
    const game = await open();
    const stale = await open({ 'storage-key': game.getAttribute('storage-key') });
    await clickOn(game, '#map-2-2');
    await game.saved;
    await clickOn(stale, '#map-4-2');
    await until(() => rowOf(stale, 'map', 2) === 'a b     a');
    await clickOn(stale, '[data-action=undo-edit]');
    expect(rowOf(stale, 'map', 2)).to.equal('a   b   a');
  });
});
