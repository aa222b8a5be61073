import assert from 'node:assert/strict';
import * as games from '../../src/rules.ts';
import { playRandomGame } from './random-games.js';
import { sudoku } from '../subjects/sudoku.js';

/** Random play need never end these, so their player gives up. A Sudoku is put right. */
const PATIENCES = ['klondike', 'freecell', 'spider', 'pyramid', 'tripeaks'];

function playToAnEnd(rules, number, maxMoves) {
  const { state, record } = playRandomGame(rules, number, maxMoves);
  if (rules.outcome(state) !== 'playing') return { state, record };
  const resigning = PATIENCES.includes(rules.game) ? [{ type: 'resign' }] : [];
  const last = rules.game === 'sudoku' ? sudoku.movesToWin(state) : resigning;
  return {
    state: last.reduce((before, move) => rules.play(before, move), state),
    record: { ...record, moves: [...record.moves, ...last] },
  };
}

/** Plays random games, and checks that their states are JSON and that `verify` agrees. Gives how many ended. */
export function checkRandomGames(name, count, maxMoves) {
  const rules = games[name];
  let ended = 0;
  for (let number = 0; number < count; number++) {
    const { state, record } = playToAnEnd(rules, number, maxMoves);
    const [copy, sent] = JSON.parse(JSON.stringify([state, record]));
    assert.deepEqual(copy, state, `${name} ${number}`);
    assert.deepEqual(games.verify(sent), {
      score: rules.score(state),
      outcome: rules.outcome(state),
    });
    if (rules.outcome(state) !== 'playing') ended++;
  }
  return ended;
}
