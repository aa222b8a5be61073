import { expect } from 'chai';
import { fingerprint, hash } from '../../../src/core/hash.ts';
import { Match } from '../../../src/core/match.ts';
import 'parlour-elements/marbles-board';
import { marbles } from '../../../src/marbles/rules/index.ts';
import { hashedSaveName } from '../../../src/shell/storage/format-1/hashes.ts';
import { overwrite } from '../../support/database.js';
import {
  chooseFromMenu,
  clickInDialog,
  clickOn,
  mount,
  newPlayer,
  revisit,
  until,
} from '../../support/games.js';
import { press } from '../../support/input.js';
import { drop, serving } from '../../support/marbles/files.js';
import { pushes } from '../../support/marbles/pushes.js';
import { levelWith, setOf, TWO_PUSHES } from '../../support/marbles/sets.js';

const [A, B, C, D] = ['12', '34', '56', '78'].map((kinds) => levelWith(kinds));
const play = (game, text) => pushes(text).forEach((move) => game.play(move));
const lights = (game) => game.findAll('.lights i').map(({ className }) => className);
const boardOf = ({ state }) => [state.figure[0], state.moves];

/** Leaves a game for the same player's visit to a page with these attributes. */
async function goTo(game, attributes, properties) {
  await game.saved;
  game.remove();
  return mount('marbles-board', { 'storage-key': game.storageKey, ...attributes }, properties);
}

describe('Marbles: a level is its content and its set', () => {
  it('keeps what was solved against the time, now that the same level has a limit of moves', async () => {
    const asSet = (more) => ({ levelset: setOf({ ...A, ...more }, { ...B, ...more }) });
    const game = await mount('marbles-board', {}, asSet({ limit: 15, timed: true }));
    game.resume();
    play(game, TWO_PUSHES);
    await until(() => game.find('.ending'));
    expect(lights(await goTo(game, {}, asSet({ limit: 11 })))[0]).to.contain('solved');
  });

  it('keeps apart the saves and the progress of two sets under one path', async () => {
    serving({ '/levels?id=1': setOf(A, B, D), '/levels?id=2': setOf(C, A) });
    let game = await mount('marbles-board', { src: '/levels?id=1' });
    play(game, TWO_PUSHES);
    await clickOn(game, '.ending [data-action=next]');
    await until(() => game.state.level === 2);
    play(game, '1,1d');
    game = await goTo(game, { src: '/levels?id=2' });
    expect(boardOf(game)).to.deep.equal(['56', 0]);
    play(game, '1,1r');
    game = await goTo(game, { src: '/levels?id=1' });
    expect(boardOf(game)).to.deep.equal(['34', 1]);
    play(game, '1,3r');
    game = await goTo(game, { src: '/levels?id=2' });
    expect([boardOf(game), lights(game)]).to.deep.equal([
      ['56', 1],
      ['open', 'open'],
    ]);
  });

  it('keeps apart the saves of two sets in the property', async () => {
    let game = await mount('marbles-board', {}, { levelset: setOf(A) });
    play(game, '1,1d');
    game = await goTo(game, {}, { levelset: setOf(B) });
    play(game, TWO_PUSHES);
    game = await goTo(game, {}, { levelset: setOf(A) });
    expect([boardOf(game), lights(game)]).to.deep.equal([['12', 1], ['open']]);
  });

  it('shows the new level if the file is edited under a player', async () => {
    const files = serving({ '/levels': setOf(A, B) });
    const game = await mount('marbles-board', { src: '/levels' });
    play(game, '1,1d');
    files['/levels'] = setOf(C, B);
    expect(boardOf(await revisit(game))).to.deep.equal(['56', 0]);
  });

  for (const src of ['/levels?v=2', '/levels?signature=abc']) {
    it(`follows a level that has moved in ${src}`, async () => {
      serving({ '/levels': setOf(A, B), [src]: setOf(C, A, B) });
      let game = await mount('marbles-board', { src: '/levels' });
      play(game, TWO_PUSHES);
      await clickOn(game, '.ending [data-action=next]');
      await until(() => game.state.level === 2);
      play(game, '1,1d');
      game = await goTo(game, { src });
      expect(game.find('.level b').textContent).to.equal('Level 3');
      play(game, '1,3r');
      await until(() => game.find('.ending'));
      expect(lights(game)).to.deep.equal(['open', 'solved', 'solved']);
    });
  }

  it('tells a level from its copy with another limit', async () => {
    const game = await mount('marbles-board', {}, { levelset: setOf(A, { ...A, limit: 3 }) });
    play(game, TWO_PUSHES);
    await until(() => game.find('.ending'));
    expect(lights(game)).to.deep.equal(['solved', 'open']);
  });

  it("shows an author's set, whatever file was opened here or elsewhere", async () => {
    serving({ '/levels': setOf(A) });
    let game = await mount('marbles-board');
    await drop(game, 'Mine', setOf(B));
    await until(() => game.state?.figure[0] === '34');
    game = await goTo(game, { src: '/levels' });
    expect(boardOf(game)).to.deep.equal(['12', 0]);
    await drop(game, 'Other', setOf(C));
    await until(() => game.state?.figure[0] === '56');
    game = await goTo(game, { src: '/levels' });
    expect(boardOf(game)).to.deep.equal(['12', 0]);
    game = await goTo(game, {}, { levelset: setOf(D) });
    expect(boardOf(game)).to.deep.equal(['78', 0]);
    expect(boardOf(await goTo(game, {}))).to.deep.equal(['34', 0]);
  });

  it("takes a friend's link to mean the page's level, not one of the player's file", async () => {
    const address = location.href;
    const game = await mount('marbles-board');
    await drop(game, 'Mine', setOf(C, D));
    await until(() => game.state?.figure[0] === '56');
    const link = btoa(JSON.stringify(['seed', { level: 2 }])).replaceAll('=', '');
    history.replaceState(null, '', `${address}&parlour-marbles-board=${link}`);
    try {
      expect((await goTo(game, {})).state.figure).to.deep.equal(marbles.start({ level: 2 }).figure);
    } finally {
      history.replaceState(null, '', address);
    }
  });

  it('gives each set under one path a draft of its own in the editor', async () => {
    serving({ '/levels?id=1': setOf(A), '/levels?id=2': setOf(B), '/levels?id=1&v=2': setOf(C) });
    const tiles = (game) => ['#map-1-1', '#map-2-2'].map((id) => game.find(id).dataset.tile);
    let game = await mount('marbles-board', { editor: '', src: '/levels?id=1' });
    await clickOn(game, '#map-2-2');
    game = await goTo(game, { editor: '', src: '/levels?id=2' });
    expect(tiles(game)).to.deep.equal(['3', ' ']);
    game = await goTo(game, { editor: '', src: '/levels?id=1&v=2' });
    expect(tiles(game)).to.deep.equal(['1', 'b']);
  });

  it('starts empty in a profile that is deleted and made again', async () => {
    const create = async () => {
      await clickOn(game, '#profile-name');
      game.find('#profile-name').value = 'Ada';
      await press('Enter');
      await until(() => game.state && !game.find('dialog'));
      await game.ready;
    };
    const game = await mount('marbles-board');
    await chooseFromMenu(game, 'profiles');
    await create();
    play(game, '1,1d');
    await chooseFromMenu(game, 'profiles');
    await clickInDialog(game, 'Delete Ada');
    await until(() => game.find('#question'));
    await clickInDialog(game, 'Delete');
    await until(() => game.state && !game.find('dialog'));
    await chooseFromMenu(game, 'profiles');
    await create();
    expect(game.state.moves).to.equal(0);
  });
});

describe('Marbles: what format 1 stored for a set with a query', () => {
  const levelset = 'url:/levels';

  /** Level A is solved in 3 moves, and B has one. */
  async function formerPlayer() {
    const player = newPlayer();
    const config = { level: 2, difficulty: 'normal', puzzle: { ...B, chapter: 0, timed: false } };
    const match = Match.start(marbles, { config, seed: 'seed' });
    play(match, '1,1d');
    const solved = {
      [fingerprint([A.map, A.figure])]: { score: 1050, spare: 0.25, fewestMoves: 3 },
    };
    const save = hashedSaveName('marbles', { fixed: { levelset }, usual: {} });
    const documents = {
      profiles: { current: '', list: [{ name: '', sets: { [levelset]: solved } }] },
      [save]: { revision: 'old', moveCount: 1, snapshot: match.snapshot },
      [`${save}#0`]: match.moves,
    };
    for (const [name, value] of Object.entries(documents)) {
      const text = JSON.stringify(value);
      const envelope = { version: 1, checksum: hash(text), data: JSON.parse(text) };
      await overwrite(`@${player}/marbles-board/marbles/${name}`, envelope);
    }
    return player;
  }

  it('is kept, also if another set under that path is played first', async () => {
    serving({ '/levels?id=1': setOf(A, B), '/levels?id=2': setOf(C) });
    let game = await mount('marbles-board', {
      src: '/levels?id=2',
      'storage-key': await formerPlayer(),
    });
    expect([boardOf(game), lights(game)]).to.deep.equal([['56', 0], ['open']]);
    play(game, TWO_PUSHES);
    game = await goTo(game, { src: '/levels?id=1' });
    expect([boardOf(game), lights(game)]).to.deep.equal([
      ['34', 1],
      ['solved', 'open'],
    ]);
  });

  it("merges with another device's progress, and pays no level twice", async () => {
    serving({ '/levels?id=1': setOf(A, B, C) });
    const src = '/levels?id=1';
    const old = await mount('marbles-board', { src, 'storage-key': await formerPlayer() });
    play(old, '1,3r');
    const game = await mount('marbles-board', { src });
    play(game, TWO_PUSHES);
    await Promise.all([old.saved, game.saved]);
    const data = await old.exportData();
    old.remove();
    await game.importData(data, { merge: true });
    const later = await revisit(game);
    await chooseFromMenu(later, 'levels');
    const standing = await until(() => later.find('dialog .hint')?.textContent);
    expect(standing).to.match(/2 of 3 solved, 2,150 points\s+6 of 9 stars/);
  });
});
