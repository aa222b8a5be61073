import { expect } from 'chai';
import 'parlour-elements/quimbee-table';
import { bestQuimbeeMove } from '../../../src/quimbee/solver/index.ts';
import { verify } from '../../../src/verify.ts';
import { boxOf, contains, overlap } from '../../support/boxes.js';
import {
  atRest,
  chooseFromMenu,
  clickInDialog,
  clickOn,
  expectAccessible,
  mount,
  revisit,
  sleep,
  until,
} from '../../support/games.js';
import { press } from '../../support/input.js';
import { finish, lockedDice, mountFocused, ROLL } from '../../support/quimbee/table.js';

const problem = (game) => until(() => game.find('dialog .problem').textContent.trim());
const names = (game) => game.findAll('.player bdi').map((name) => name.textContent);

async function saveAs(game, name) {
  await press('F1');
  await until(() => game.find('dialog[open] input'));
  await press(...name, 'Enter');
  await until(() => !game.find('dialog'));
}

async function restore(game, name) {
  await chooseFromMenu(game, 'saves');
  await clickInDialog(game, `Restore ${name}`);
  await clickOn(game, 'dialog.small[open] .primary');
  await until(() => !game.find('dialog'));
}

describe('Quimbee: the table', () => {
  it('sets up names, bots and level, names each fault, and keeps them to play again', async () => {
    const game = await mount('quimbee-table');
    await clickOn(game, '[data-action=players]');
    await clickInDialog(game, 'Add a person');
    await press('Enter');
    expect(await problem(game)).to.equal('Player 2 needs a name.');
    await press(...'you', 'Enter');
    expect(await problem(game)).to.contain('Two players are called you.');
    await expectAccessible(game);
    await press('r');
    for (let added = 0; added < 5; added++) await clickInDialog(game, 'Add a bot');
    expect(await problem(game)).to.equal('A game has one to six players.');
    game.find('dialog .field select').focus();
    await press('ArrowDown');
    await clickInDialog(game, 'Start the game');
    await until(() => game.state.level === 2 && !game.find('dialog'));
    finish(game);
    await clickOn(game, '.ending [data-action=next]');
    expect(names(game)).to.deep.equal(['You', 'your', 'Bot 1', 'Bot 2', 'Bot 3', 'Bot 4']);
    expect(game.state).to.include({ level: 2, round: 0 });
  });

  it('names the fault in a bad players attribute', async () => {
    const game = await mount('quimbee-table', { players: 'Ada, ada' });
    expect(game.heard('game-error')[0].message).to.contain('a different name for each player');
    expect(names(game)).to.deep.equal(['You']);
  });

  it('saves under names in mid-turn, restores either line of play, and deletes', async () => {
    const game = await mountFocused({ level: 4 });
    game.play(ROLL);
    await saveAs(game, 'a');
    const early = game.state;
    game.play({ type: 'score', box: 'ones' });
    finish(game, 40);
    await saveAs(game, 'b');
    const late = game.record;
    await restore(game, 'a');
    expect(game.state).to.deep.equal(early);
    game.play({ type: 'score', box: 'twos' });
    finish(game, 40);
    await restore(game, 'b');
    const again = await revisit(game);
    expect(again.record).to.deep.equal(late);
    await chooseFromMenu(again, 'saves');
    await until(() => again.findAll('dialog[open] .save').length === 2);
    await expectAccessible(again);
    await clickInDialog(again, 'Delete a');
    await clickInDialog(again, 'Delete');
    await until(() => again.findAll('.save').length === 1);
  });

  it('restores the locks, and says that a game which has been counted cannot count again', async () => {
    const game = await mountFocused();
    await press(' ', 'a');
    await saveAs(game, 'a');
    game.play({ type: 'score', box: 'ones' });
    finish(game);
    await game.saved;
    await chooseFromMenu(game, 'saves');
    await clickInDialog(game, 'Restore a');
    await until(() => game.find('.status').textContent.includes('will not be counted'));
    expect(lockedDice(game)).to.have.length(6);
    game.play({ type: 'score', box: 'ones' });
    finish(game);
    await until(() => /practice/i.test(game.find('.ending')?.textContent));
  });

  it('says whose result it shows when a bot has won', async () => {
    const game = await mount('quimbee-table', { players: 'Ada, bot' });
    while (game.state.outcome === 'playing') {
      const { state } = game;
      game.play(state.current || !state.rolls ? bestQuimbeeMove(state) : game.legalMoves().at(-1));
    }
    const ending = await until(() => game.find('.ending'));
    expect(ending.textContent.replace(/\s+/g, ' ')).to.contain('Winner: Bot Result of Ada');
  });

  for (const [width, attributes] of [
    [360, {}],
    [360, { daily: '' }],
    [320, { players: 'Ada, Max, Eve', level: 4 }],
    [414, { players: 'Ada, Max' }],
  ]) {
    it(`shows the sheet above the whole result at ${width} px, with ${JSON.stringify(attributes)}`, async () => {
      const style = `width:${width}px;height:640px`;
      const game = await mount('quimbee-table', { ...attributes, style });
      finish(game);
      await until(() => game.find('.ending .stars'));
      await atRest(game);
      const ending = boxOf(game, '.ending');
      for (const part of ['.players', '.pad']) {
        expect(overlap(ending, boxOf(game, part)), part).to.equal(false);
        expect(contains(boxOf(game, '.board'), boxOf(game, part)), part).to.equal(true);
      }
      const pad = game.find('.pad');
      // On the narrowest phone the sheet gives way, and scrolls.
      if (width > 320) expect(pad.scrollHeight).to.be.at.most(pad.clientHeight + 1);
      const { scrollHeight, clientHeight } = game.find('.ending');
      expect(scrollHeight).to.be.at.most(clientHeight + 1);
      expect(contains(ending, boxOf(game, '.ending .button-row'))).to.equal(true);
    });
  }

  it('shows the record of a level as the score to beat, until it is reset', async () => {
    const game = await mount('quimbee-table', { players: 'Ada' });
    finish(game);
    const { score } = game;
    await clickOn(game, '.ending [data-action=next]');
    await until(() => game.find('.caption').textContent === `Score to beat: ${score} (Ada)`);
    await chooseFromMenu(game, 'statistics');
    await clickOn(game, 'dialog[open] .button-row .button');
    await clickOn(game, 'dialog.small[open] .primary');
    await until(() => !game.find('dialog table'));
    await press('Escape');
    await until(() => game.find('.caption').textContent === 'Turn 1 of 14');
  });

  it('ends a game on F10 only after a confirmation', async () => {
    const game = await mountFocused();
    await press(' ', 'F10');
    await clickInDialog(game, 'Cancel');
    expect(game.state.outcome).to.equal('playing');
    await chooseFromMenu(game, 'end');
    await clickInDialog(game, 'End the game');
    await until(() => game.find('.ending'));
    expect(verify(game.record).outcome).to.equal('lost');
  });

  it('lets bots move by themselves, but not while paused or off the page', async () => {
    const game = await mount('quimbee-table', { players: 'bot:easy, bot, bot:expert, Ada' });
    await until(() => game.record.moves.length);
    game.pause();
    const { moves } = game.record;
    await sleep(1000);
    game.resume();
    await game.updateComplete;
    game.remove();
    await sleep(1000);
    expect(game.record.moves).to.deep.equal(moves);
    document.body.append(game);
    await clickOn(game, '[data-action=roll]');
    await until(() => game.state.current === 3);
    expect(game.state.rolls).to.equal(0);
  });

  it('skips through a whole game of bots, and ranks them', async () => {
    const game = await mountFocused({ players: 'bot:easy, bot:expert', seed: 'bots' });
    await press(' ');
    const ending = await until(() => game.find('.ending'));
    expect(ending.querySelector('h2').textContent).to.equal('Winner: Expert bot');
    expect(verify(game.record).score).to.equal(game.score);
    await expectAccessible(game);
  });

  it('coaches on request, reviews the game, and sets no record', async () => {
    const game = await mountFocused({ coach: '', seed: 'coach' });
    await press(' ', 'c');
    await until(() => game.find('dialog[open] .advice'));
    const expected = game.findAll('.advice td:nth-child(2)').map((cell) => cell.textContent);
    expect(expected.length).to.be.at.least(4);
    expect(expected[0]).to.match(/^1,\d{3}\.\d$/);
    await expectAccessible(game);
    const best = bestQuimbeeMove(game.state);
    await clickInDialog(game, 'Do as advised');
    expect(game.record.moves.at(-1)).to.deep.equal(best);
    if (game.state.rolls) game.play(game.legalMoves().at(-1));
    finish(game);
    await clickOn(game, '[data-action=review]');
    await until(() => game.findAll('dialog[open] .mistakes li').length === 3);
    await expectAccessible(game);
    const { values } = await game.exportData();
    const [tally] = Object.values(values['quimbee-table/quimbee/statistics'].data.tallies);
    expect([tally.played, tally.best]).to.deep.equal([1, []]);
  });

  for (const [width, height] of [
    [344, 484],
    [624, 344],
  ]) {
    it(`keeps the dice and the Roll button in sight at ${width} × ${height}`, async () => {
      const game = await mount('quimbee-table', { style: `width:${width}px;height:${height}px` });
      const { bottom } = game.find('.stage').getBoundingClientRect();
      for (const node of game.findAll('.die, [data-action=roll]')) {
        expect(node.getBoundingClientRect().bottom).to.be.at.most(bottom);
      }
    });
  }
});
