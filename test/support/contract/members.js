import { expect } from 'chai';
import { verify } from '../../../src/verify.ts';
import { gamesCounted, storedFor } from '../database.js';
import { chooseFromMenu, clickOn, expectAccessible, mount, revisit, until } from '../games.js';
import { click, press } from '../input.js';
import { freeze, makeMove, playToEnd } from '../playing.js';

export function describeMembers(subject) {
  const open = (more) => mount(subject.tag, { ...subject.attributes, seed: 'contract', ...more });

  it('announces itself, and gives one game for one seed', async () => {
    const [game, twin] = [await open(), await open({ seed: ' “CONTRACT” ' })];
    expect(game.heard('game-ready')).to.deep.equal([
      { game: game.record.game, score: game.score, practice: false },
    ]);
    expect(game.heard('game-start')).to.have.length(1);
    expect(game.heard('game-error')).to.deep.equal([]);
    expect(twin.state).to.deep.equal(game.state);
  });

  it('refuses a bad move with the reason, and changes nothing', async () => {
    const game = await open();
    const { state } = game;
    for (const move of [{ type: 'cheat' }, null, 'push']) {
      expect(() => game.play(move))
        .to.throw(Error, /\w+ \w+/)
        .that.includes({ name: 'ParlourError', code: 'illegal-move' });
    }
    expect(game.state).to.deep.equal(state);
  });

  it('resumes at the same move', async () => {
    const game = await open();
    await makeMove(subject, game);
    const [record, state] = [freeze(game), game.state];
    expect(await game.saved).to.equal(true);
    const later = await revisit(game);
    expect([freeze(later), later.state]).to.deep.equal([record, state]);
    expect(later.heard('game-start')).to.deep.equal([]);
  });

  it('ends once, is counted once, and agrees with verify', async () => {
    const game = await open();
    const startScore = game.score;
    await playToEnd(subject, game);
    const [{ score, outcome, record }, ...more] = game.heard('game-end');
    expect(more).to.deep.equal([]);
    expect(verify(JSON.parse(JSON.stringify(record)), [subject.rules ?? []].flat())).to.deep.equal({
      score,
      outcome,
    });
    const deltas = game.heard('game-score').reduce((total, { delta }) => total + delta, 0);
    expect(startScore + deltas).to.equal(score);
    const later = await revisit(game);
    await until(() => later.find('.ending'));
    expect(later.heard('game-end')).to.deep.equal([]);
    expect(await gamesCounted(later)).to.equal(1);
    await expectAccessible(later);
    await clickOn(later, '.ending [data-action=next]');
    await until(() => later.heard('game-start').length && !later.find('.ending'));
  });

  it('loads a record, and replays it without changing it', async () => {
    const [source, game] = [await open(), await open({ seed: 'other' })];
    await playToEnd(subject, source);
    source.remove();
    const [{ record }] = source.heard('game-end');
    const refusal = await game
      .load({ ...record, moves: [{ type: 'cheat' }] })
      .catch((error) => error);
    expect(refusal.message).to.contain('Move 1');
    await game.load(record);
    await clickOn(game, '.ending [data-action=replay]');
    const slider = await until(() => game.find('.replay input'));
    await click(slider, { x: 0.5 });
    const position = slider.valueAsNumber;
    await click(game.findAll('.replay button')[2]);
    expect(slider.valueAsNumber).to.equal(Math.min(position + 1, Number(slider.max)));
    await expectAccessible(game);
    await click(game.findAll('.replay button').at(-1));
    await until(() => game.find('.ending'));
    expect(game.record).to.deep.equal(record);
    expect([game.heard('game-end'), await gamesCounted(game)]).to.deep.equal([[], 0]);
  });

  it('carries its data to another player, and clears it', async () => {
    const [game, other] = [await open(), await open()];
    await makeMove(subject, game);
    const record = freeze(game);
    await other.importData(JSON.stringify(await game.exportData()));
    expect(freeze(other)).to.deep.equal(record);
    await other.clearData();
    expect([other.record.moves, await storedFor(other)]).to.deep.equal([[], []]);
    expect(game.record).to.deep.equal(record);
  });

  it('stores nothing with persist="off"', async () => {
    const game = await open({ persist: 'off' });
    await playToEnd(subject, game);
    expect(await game.saved).to.equal(false);
    expect([await storedFor(game), game.heard('game-error')]).to.deep.equal([[], []]);
  });

  it('pauses and resumes', async () => {
    const game = await open();
    await makeMove(subject, game);
    game.pause();
    expect(() => game.play(game.legalMoves()[0])).to.throw('paused');
    await expectAccessible(game);
    await clickOn(game, '.cover button');
    expect([game.heard('game-pause').length, game.heard('game-resume').length]).to.deep.equal([
      1, 1,
    ]);
  });

  it('has no axe violation in any theme', async () => {
    const game = await open();
    for (const theme of ['light', 'dark', 'contrast']) {
      game.theme = theme;
      await expectAccessible(game);
    }
  });

  it('has no axe violation in any dialog', async () => {
    const game = await open();
    await playToEnd(subject, game);
    await until(() => game.find('.ending'));
    const themes = { help: 'light', settings: 'dark', statistics: 'contrast' };
    for (const [dialog, theme] of Object.entries(themes)) {
      game.theme = theme;
      await chooseFromMenu(game, dialog);
      await until(() => game.find('dialog[open]'));
      await expectAccessible(game);
      await press('Escape');
      await until(() => !game.find('dialog'));
    }
    await clickOn(game, '.toolbar [data-action=menu]');
    await until(() => game.find('dialog[open]'));
    await expectAccessible(game);
  });
}
