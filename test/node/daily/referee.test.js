import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { seatsToMove } from '../../../src/cards/rules/hearts/seats.ts';
import { Table } from '../../../src/cards/rules/table-rules.ts';
import { easyMove, normalMove } from '../../../src/quimbee/solver/bots.ts';
import { bestQuimbeeMove } from '../../../src/quimbee/solver/expert.ts';
import { judgeDaily, roomGames } from '../../../src/referee.ts';
import { playDaily } from '../../support/server/records.js';

const games = await roomGames();
const day = '2027-01-05';

describe('the referee', () => {
  /** Uncovers each safe cell, with `count` ticks after each. */
  function sweeping(count) {
    let made = 0;
    return ({ field, columns }, legal) =>
      count && made++ % 2
        ? { type: 'tick', count }
        : legal.find(({ type, x, y }) => type === 'uncover' && field[y * columns + x] >= 0);
  }

  it('ranks a minefield at fifteen moves a second, but not at thirty or in no time', async () => {
    const judge = async (ticks) =>
      judgeDaily((await playDaily('mines', { day, choose: sweeping(ticks) })).record);
    assert.equal((await judge(4)).feat.unit, 'seconds');
    for (const ticks of [2, 0]) await assert.rejects(judge(ticks), /more than 20 a second/);
  });

  it('ranks Hearts against experts only if those have chosen their own cards', async () => {
    const expert = (state, seat) => games.get('hearts').think(state, seat, { opponents: 'expert' });
    async function judge(opponent) {
      const choose = (state, legal) => {
        const [seat] = seatsToMove(new Table(state));
        if (state.data.phase === 'scored') return { type: 'resign' };
        return seat ? opponent(state, seat, legal) : legal[0];
      };
      return judgeDaily(
        (await playDaily('hearts', { day, options: { opponents: 'expert' }, choose })).record,
      );
    }
    assert.equal((await judge(expert)).board.options, 'opponents=expert');
    for (const index of [0, -1])
      await assert.rejects(
        judge((_state, _seat, legal) => legal.at(index)),
        /would not have made the move/,
      );
  });

  it('ranks Quimbee against bots only if those have made their own moves', async () => {
    const options = { players: ['Ann', 'bot:easy', 'bot', 'bot:expert'] };
    const moves = { easy: easyMove, normal: normalMove, expert: bestQuimbeeMove };
    const choose = (state) => {
      const { bot } = state.players[state.current];
      return bot ? moves[bot](state) : undefined;
    };
    assert.ok(
      (await judgeDaily((await playDaily('quimbee', { day, options, choose })).record)).feat,
    );
    for (const players of [options.players, ['Ann', ' Bot:Expert'], ['Ann', 'bot  :\teasy']])
      await assert.rejects(
        judgeDaily((await playDaily('quimbee', { day, options: { players } })).record),
        /would not have made the move/,
      );
  });
});
