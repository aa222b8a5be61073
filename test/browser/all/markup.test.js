import { expect } from 'chai';
import 'parlour-elements';
import { chooseFromMenu, mount, until } from '../../support/games.js';

const MARKUP = '<u id=planted>x</u>';

async function expectAsText(game) {
  const written = () => game.findAll('*').flatMap((node) => [node.textContent, node.ariaLabel]);
  await until(() => written().some((text) => text?.includes(MARKUP)));
  expect(game.find('#planted')).to.equal(null);
}

describe('markup stays text', () => {
  it('in the names of chapters, authors and profiles', async () => {
    const file = await (await fetch('/test/fixtures/marbles/two-chapters')).text();
    const levelset = file.replace(/(name|author)\s*=[^;]*/g, `$1 = ${MARKUP}`);
    const game = await mount('marbles-board', { profile: MARKUP }, { levelset });
    await chooseFromMenu(game, 'levels');
    const { textContent } = await until(() => game.find('dialog:has(.light)'));
    expect(textContent).to.contain(`by ${MARKUP}`).and.contain(`${MARKUP}: 0`);
    await expectAsText(game);
  });

  it('in the error about a file', async () => {
    await expectAsText(await mount('marbles-board', { src: `/missing/${MARKUP}` }));
    await expectAsText(await mount('lumine-sweeper', { mode: 'left', skin: `/missing/${MARKUP}` }));
  });

  it('in the names of colours and shapes', async () => {
    const symbols = [0, 1, 2].map(() => ({ name: MARKUP, path: 'M0 0h44v88z' }));
    const game = await mount(
      'qombi-game',
      { palette: `${MARKUP} #111, b #222, c #333` },
      { symbols },
    );
    await chooseFromMenu(game, 'help');
    await until(() => game.find('dialog')?.textContent.includes(MARKUP));
    await expectAsText(game);
  });

  it('in the owner of a pile', async () => {
    const game = await mount('card-table', { game: 'none' });
    game.engine.newPile(MARKUP, 0, 0);
    await expectAsText(game);
  });
});
