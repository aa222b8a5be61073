import { expect } from 'chai';
import 'parlour-elements/card-table';
import { verify } from '../../../src/verify.ts';
import { illegibleCards } from '../../support/cards/legibility.js';
import { dragPoints, nodeAt, statusOf, tapOn } from '../../support/cards/handling.js';
import { codes } from '../../support/cards/positions.js';
import {
  atRest,
  clickInDialog,
  clickOn,
  expectAccessible,
  mount,
  revisit,
  spoken,
  until,
} from '../../support/games.js';
import { drag, pointIn, press } from '../../support/input.js';
import { overlap } from '../../support/boxes.js';

describe('game="none"', () => {
  /** Pile 2 holds AH 2H 3H, spread downwards, and pile 3 is empty. */
  async function openTable(attributes) {
    const game = await mount('card-table', { game: 'none', ...attributes });
    const { engine } = game;
    const column = engine.newPile('Ada', 50, 50);
    engine.newPile('Bo', 400, 50, false, 'KS');
    for (let card = 0; card < 3; card++) engine.moveCard(engine.stock, 0, column, 0, true, 'y');
    await game.updateComplete;
    return game;
  }

  it('draws, animates, tells and saves what a script does', async () => {
    const game = await openTable();
    expect(game.findAll('.card').map((card) => card.ariaLabel)).to.deep.equal([
      'ace of hearts',
      '2 of hearts',
      '3 of hearts',
    ]);
    game.engine.moveCard(2, 0, 3);
    await game.updateComplete;
    expect(nodeAt(game, 3).getAnimations()).not.to.be.empty;
    await until(() => spoken(game) === 'Pile 3 of Bo: 3 of hearts.');
    await expectAccessible(game);
    const later = await revisit(game);
    expect(later.engine.state).to.deep.equal(game.engine.state);
    expect(verify(later.record).outcome).to.equal('playing');
    later.engine.hidePile(2, true);
    later.engine.showCard(600, 300, later.engine.findCard(0, 'AH'));
    await later.updateComplete;
    expect(later.findAll('.card').map((card) => card.ariaLabel)).to.deep.equal([
      '3 of hearts',
      'ace of hearts',
    ]);
  });

  it('reports taps and drops, and lets the host refuse', async () => {
    const game = await openTable();
    const heard = [];
    const refuse = (event) => (heard.push(event.detail), event.preventDefault());
    for (const type of ['card-activate', 'card-drop'])
      game.addEventListener(type, refuse, { once: true });
    await tapOn(game, 2, 1);
    await drag(...(await dragPoints(game, 2, 2, 3)));
    expect(heard[0]).to.include({ game: 'none', pile: 2, position: 1 });
    expect(heard[1]).to.include({ pile: 2, position: 2, count: 2, to: 3 });
    expect(game.engine.getPile(3)).to.deep.equal([]);
    await drag(...(await dragPoints(game, 2, 2, 3)));
    expect(codes(game.engine.getPile(3))).to.equal('2H 3H');
  });

  it('shows the host’s pictures, but never the face of a card that lies down', async () => {
    const game = await openTable({ faces: '/deck/{card}.png', back: '/deck/Back.png' });
    game.engine.addCard(1, '/own-back.png', '/own-front.png', 'red joker');
    game.engine.moveCard(1, 0, 3);
    game.engine.turnCard(2, 1, false);
    await game.updateComplete;
    expect(game.findAll('img').map((image) => image.getAttribute('src'))).to.deep.equal([
      '/deck/Back.png',
      '/deck/2H.png',
      '/deck/3H.png',
      '/own-back.png',
    ]);
    await until(() => game.findAll('img').every(({ hidden }) => hidden));
  });
});

describe('The sandbox', () => {
  const sizes = (game) =>
    Object.values(game.state.contents)
      .slice(1)
      .map(({ length }) => length);

  async function deal(game, hands, count) {
    await clickOn(game, '[data-action=deal]');
    await until(() => game.find('dialog select'));
    game.findAll('dialog select').forEach((select, index) => {
      select.value = [hands, count][index];
      select.dispatchEvent(new Event('change'));
    });
    await clickInDialog(game, 'Deal');
    return game;
  }

  const dealt = async (hands, count) =>
    deal(
      await mount('card-table', { game: 'sandbox', style: 'width:760px;height:560px' }),
      hands,
      count,
    );

  it('drags cards and whole piles', async () => {
    const game = await mount('card-table', { game: 'sandbox' });
    const middle = pointIn(game.find('.cards'));
    await drag(pointIn(nodeAt(game, 2)), middle);
    expect(sizes(game)).to.deep.equal([51, 1]);
    await atRest(game);
    await drag(...[2, 3].map((pile) => pointIn(game.find(`[data-pile="${pile}"] .caption`))));
    expect(sizes(game)).to.deep.equal([52]);
  });

  it('only chooses by taps, and merges by the tool Move', async () => {
    const game = await mount('card-table', { game: 'sandbox' });
    game.play({ type: 'lay', pile: 2, position: 0, x: 500, y: 500 });
    for (const pile of [2, 3]) await clickOn(game, `[data-pile="${pile}"] .caption`);
    expect([sizes(game), statusOf(game)]).to.deep.equal([[51, 1], 'Chosen: Pile 1.']);
    expect(game.findAll('.caption').map(({ textContent }) => textContent.trim())).to.deep.equal([
      'Deck · 51',
      'Pile 1 · 1',
    ]);
    await clickOn(game, '[data-action=move]');
    await tapOn(game, 2);
    expect(sizes(game)).to.deep.equal([52]);
  });

  for (const [width, height] of [
    [320, 560],
    [760, 560],
    [640, 320],
  ]) {
    for (const [hands, count] of [
      [4, 13],
      [8, 3],
    ]) {
      it(`deals ${hands} hands that stay apart at ${width} × ${height}, however they are fanned`, async () => {
        const game = await mount('card-table', {
          game: 'sandbox',
          style: `width:${width}px;height:${height}px`,
        });
        game.play({ type: 'turn', pile: 2, position: 0 });
        await deal(game, hands, count);
        game.play({ type: 'fan', pile: 3, display: 'x-wide' });
        await atRest(game);
        expect([
          game.findAll('[role=option].card').length >= hands * count,
          illegibleCards(game, 4),
        ]).to.deep.equal([true, []]);
      });
    }
  }

  it('lays each card apart in a free place', async () => {
    const game = await dealt(4, 5);
    for (let turn = 0; turn < 3; turn++) {
      await clickOn(game, '[data-pile="2"] .caption');
      await clickOn(game, '[data-action=lay]');
    }
    await atRest(game);
    const piles = Object.keys(game.state.contents).slice(1).map(Number);
    const boxes = piles.map((pile) => nodeAt(game, pile).getBoundingClientRect());
    const touching = boxes.filter((box) =>
      boxes.some((other) => other !== box && overlap(box, other)),
    );
    expect([piles.length, touching]).to.deep.equal([8, []]);
  });

  for (const count of [5, 13]) {
    it(`gathers hands of ${count} into a face-down deck in its place`, async () => {
      const game = await dealt(4, count);
      game.play({ type: 'turn', pile: 3, position: 0 });
      await clickOn(game, '[data-pile="3"] .caption');
      await clickOn(game, '[data-action=gather]');
      await until(() => game.find('.caption').textContent.trim() === 'Deck · 52');
      const [[pile, cards]] = Object.entries(game.state.contents).filter(
        ([, { length }]) => length,
      );
      expect(cards.filter(({ faceUp }) => faceUp)).to.deep.equal([]);
      expect(game.state.piles[pile]).to.include({ x: 30, y: 60 });
    });
  }

  it('fans a dealt hand down where it can be read', async () => {
    const game = await dealt(4, 7);
    await clickOn(game, '[data-pile="3"] .caption');
    await clickOn(game, '[data-action=fan]');
    await clickInDialog(game, 'Down');
    await atRest(game);
    const [first, second] = [1, 2].map((position) =>
      nodeAt(game, 3, position).getBoundingClientRect(),
    );
    expect(second.top - first.top).to.be.above(first.width / 5);
  });

  it('is among the other games, and has no statistics', async () => {
    const game = await mount('card-table');
    await clickOn(game, '[data-action=menu]');
    await clickOn(game, '[data-action=other-game]');
    await clickOn(game, 'dialog [data-game=sandbox]');
    await until(() => game.record?.game === 'sandbox');
    await clickOn(game, '[data-action=menu]');
    await until(() => game.find('dialog [data-action=other-game]'));
    expect(game.find('dialog [data-action=statistics]')).to.equal(null);
  });

  it('turns, fans, shuffles, sorts and deals, by buttons and keys', async () => {
    const game = await mount('card-table', { game: 'sandbox' });
    const bottom = () => codes(game.state.contents[2].slice(0, 3));
    await clickOn(game, '[data-action=turnPile]');
    await clickOn(game, '[data-action=fan]');
    await clickInDialog(game, 'Across');
    await clickOn(game, '[data-action=shuffle]');
    await clickInDialog(game, 'Faro out');
    expect([bottom(), game.findAll('[role=option].card').length]).to.deep.equal(['AS KC 2S', 52]);
    game.find('.cards').focus();
    await press('o');
    await clickInDialog(game, 'By rank');
    expect(bottom()).to.equal('AS AC AD');
    await clickOn(game, '[data-action=deal]');
    await clickInDialog(game, 'Deal');
    expect(sizes(game)).to.deep.equal([32, 5, 5, 5, 5]);
    await expectAccessible(game);
    expect((await revisit(game)).state).to.deep.equal(game.state);
  });
});
