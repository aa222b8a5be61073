import { expect } from 'chai';
import { pixelAt } from '../../../src/lumine/formats/pictures/picture.ts';
import { readDraft } from '../../../src/lumine/maker/kept-draft.ts';
import '../../../src/lumine/maker/lumine-skin-maker.ts';
import { expectAccessible, until } from '../../support/games.js';
import { click, drag, pointIn, press } from '../../support/input.js';
import { drop, fileAt, partsAt, SKINS } from '../../support/lumine/skin-files.js';
import { clear, createStore, set } from 'idb-keyval';

const drafts = createStore('parlour-skin-maker', 'drafts');
const kept = () => readDraft({ files: {}, numbers: {} });

let maker;
const find = (selector) => maker.shadowRoot.querySelector(selector);
const nameAt = (key) => find(`[data-file=${key}] small`).textContent;

async function openMaker(lang = 'en') {
  maker?.remove();
  maker = Object.assign(document.createElement('lumine-skin-maker'), { lang });
  document.body.append(maker);
  await until(() => find('lumine-sweeper')?.state);
}

async function download() {
  let link;
  HTMLAnchorElement.prototype.click = function () {
    link = { name: this.download, url: this.href };
  };
  await click(find('[data-action=download]'));
  await until(() => link).finally(() => delete HTMLAnchorElement.prototype.click);
  return { fileName: link.name, ...(await partsAt(link.url)) };
}

/** Three upright stripes, each as wide as the screen: red, green and blue. */
async function photo(type, name) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 2700, height: 600 });
  const context = canvas.getContext('2d');
  for (const [index, fillStyle] of ['#f00', '#0f0', '#00f'].entries())
    Object.assign(context, { fillStyle }).fillRect(900 * index, 0, 900, 600);
  return new File([await new Promise((resolve) => canvas.toBlob(resolve, type))], name);
}

/** Each channel from 0 to 3. */
const roughly = (picture, x, y) =>
  [24, 16, 8].map((shift) => Math.round(((pixelAt(picture, x, y) >>> shift) & 255) / 85)).join('');

describe('the skin maker', () => {
  beforeEach(async () => {
    await clear(drafts);
    await openMaker();
  });

  afterEach(async () => {
    await maker.change();
    maker.remove();
    scrollTo(0, 0);
  });

  it('takes pictures, music and numbers, plays the result and offers it', async () => {
    drop(find('.drop'), await Promise.all(['rooftops/bg.png', 'rooftops/song.gsm'].map(fileAt)));
    await until(() => nameAt('Music') === 'song.gsm');
    await click(find('[name=MusicBPM]'));
    await press('End', 'Backspace');
    await until(() => find('#MusicBPM-error').textContent.includes('from 30 to 300'));
    await expectAccessible(maker);
    await click(find('[data-action=download]'));
    await until(() => find('[name=MusicBPM]:focus'));
    await press('End', '5');
    await until(() => find('lumine-sweeper').state?.tempos[0] === 125_000);
    const { fileName, values, files } = await download();
    const example = await partsAt(`${SKINS}/rooftops.lskin`);
    expect([fileName, values.MusicBPM]).to.deep.equal(['my-skin.lskin', 125]);
    expect([files.BG, files.Music]).to.deep.equal([example.files.BG, example.files.Music]);
  });

  it('fits a JPEG, marks the well on it, and crops it by dragging', async () => {
    drop(find('.drop'), [await photo('image/jpeg', 'IMG #1 textile.jpg')]);
    await until(() => nameAt('BG').endsWith('.jpg'));
    const { background } = await download();
    expect([10, 31, 100].map((x) => roughly(background, x, 100))).to.deep.equal([
      '030',
      '333',
      '010',
    ]);
    expect([find('details[open]'), find('.error')].map(Boolean)).to.deep.equal([false, false]);
    await click(find('[data-file=BG] [type=checkbox]'));
    const picture = find('[data-movable]');
    picture.scrollIntoView();
    await drag(pointIn(picture, { x: 0.05 }), pointIn(picture, { x: 0.95 }));
    expect(roughly((await download()).background, 100, 100)).to.equal('300');
  });

  it('says in the page’s language what the original hardware could not show', async () => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><linearGradient id="g"><stop/><stop offset="1" stop-color="red"/></linearGradient><path fill="url(#g)" d="M0 0h3v2H0z"/></svg>`;
    await openMaker('de');
    drop(find('.drop'), [new File([svg], 'bg.svg')]);
    await until(() => find('details summary')?.textContent.includes('Original-Hardware'));
    expect(find('details ul').textContent).to.match(
      /Hintergrund um den Schacht: \d+ Farben, möglich wären 16/,
    );
  });

  it('takes WebP, which starts like a sound, and SVG', async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><path fill="#00f" d="M0 0h3v2H0z"/></svg>';
    drop(find('.drop'), [await photo('image/webp', 'a.webp'), new File([svg], 'inner.svg')]);
    await until(() => nameAt('InnerBG') === 'inner.svg');
    const { background } = await download();
    expect([10, 100].map((x) => roughly(background, x, 100))).to.deep.equal(['030', '001']);
  });

  it('refuses a file beside its field, and keeps the one that it had', async () => {
    for (const [key, reason] of [
      ['PF', 'no picture'],
      ['Music', 'no GSM'],
    ]) {
      drop(find(`[data-file=${key}]`), [new File(['hello'], '<b>.txt')]);
      const error = await until(() => find(`[data-file=${key}] .error`));
      expect(error.textContent).to.contain(`<b>.txt: this is ${reason}`);
      await until(() => error.getBoundingClientRect().bottom < innerHeight + 1);
    }
    expect([nameAt('PF'), nameAt('Music')]).to.deep.equal(['tiles.png', 'None']);
  });

  it('keeps its draft until the author starts again, and names the file in its snippet', async () => {
    drop(find('.drop'), [await photo('image/png', 'a.png')]);
    await until(() => find('[data-action=undo]'));
    await click(find('[name=name]'));
    await press('End', ' ', '2');
    await until(async () => (await kept()).name === 'my-skin 2');
    await openMaker();
    expect([nameAt('BG'), (await download()).fileName]).to.deep.equal(['a.png', 'my-skin 2.lskin']);
    expect(find('textarea').value).to.contain(
      '<lumine-sweeper mode="left" skin="my-skin%202.lskin">',
    );
    await click(find('[data-action=again]'));
    await click(await until(() => find('[data-action=discard]')));
    await until(async () => nameAt('BG') === 'bg.png' && (await kept()).name === 'my-skin');
  });

  it('takes back a skin that replaced the draft, and a photo that replaced the tiles', async () => {
    drop(find('.drop'), [await photo('image/png', 'mine.png')]);
    await until(() => nameAt('BG') === 'mine.png');
    const names = () => ['BG', 'PF'].map(nameAt).join();
    const before = names();
    for (const file of [
      await fileAt('rooftops.lskin'),
      await photo('image/png', 'roof tiles.png'),
    ]) {
      drop(find('.drop'), [file]);
      await until(() => names() !== before);
      await click(find('[data-action=undo]'));
      await until(() => names() === before);
    }
  });

  it('keeps what is typed at once, and leaves alone what another tab has changed', async () => {
    const older = maker;
    maker = undefined;
    await openMaker();
    drop(find('.drop'), [await photo('image/png', 'newer.png')]);
    await until(async () => (await kept()).files.BG?.name === 'newer.png');
    maker.remove();
    maker = older;
    await click(find('[name=name]'));
    await press('End', 'x');
    await openMaker();
    expect([nameAt('BG'), find('[name=name]').value]).to.deep.equal(['newer.png', 'my-skinx']);
  });

  it('opens a draft that an earlier release has kept whole', async () => {
    const { content } = maker.draft;
    await clear(drafts);
    await set('draft', { ...content, name: 'earlier' }, drafts);
    await openMaker();
    expect(find('[name=name]').value).to.equal('earlier');
  });
});
