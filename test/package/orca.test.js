import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { Orca, ORCA_PACKAGES } from '../support/orca.js';
import { needs } from '../support/references.js';

describe('the screen reader Orca', needs('/usr/bin/orca', ORCA_PACKAGES.join(', ')), () => {
  const orca = new Orca();

  before(() => orca.start());
  after(() => orca.stop());

  it('hands over its keys, and speaks a turn of Quimbee, and the way into a dialog and back', async () => {
    const page = await orca.open('<quimbee-table controls="none" seed="orca"></quimbee-table>');
    await orca.hear(/Focus mode[^]*Space: Roll/);
    await orca.ask('2', /Roll the dice first/);
    await orca.ask('space', /Roll 1: /);
    await orca.ask('Down', /Twos: open/);
    const [, points] = await orca.ask('Return', /You: (\d+) in Twos/);
    await orca.ask('Tab', /Roll push button/);
    await orca.ask('shift+Tab', /Twos: /);
    await orca.quiet();
    await orca.ask('h', /How to play[^]*Browse mode/);
    await orca.quiet();
    await orca.ask('Escape', /Twos: \d+ push button[^]*Focus mode/);
    await orca.ask('Down', /Threes: open/);
    await orca.ask('Down', /Fours: open/);
    assert.equal(await page.evaluate(() => window.game.score), Number(points));
  });

  it('speaks the Tab that leaves the card table', async () => {
    await orca.open('<card-table seed="orca"></card-table>');
    await orca.ask('Right', /Waste, empty/);
    await orca.ask('shift+Tab', /Menu push button/);
  });

  it('speaks the way back from a question, and the first Tab after a dialog', async () => {
    await orca.open('<card-table seed="question"></card-table>');
    await orca.ask('d', /Waste: /);
    await orca.ask('n', /Give up this game/);
    await orca.quiet();
    await orca.ask('Escape', /face-down card[^]*Focus mode/);
    await orca.open('<lumine-sweeper mode="mines" sweeper="off"></lumine-sweeper>');
    await orca.ask('F1', /How to play[^]*Browse mode/);
    await orca.quiet();
    await orca.ask('Escape', /covered[^]*Focus mode/);
    await orca.quiet();
    await orca.ask('shift+Tab', /Menu push button/);
  });
});
