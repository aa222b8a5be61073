import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { EMPTY_BOOK, withFinish, withMove, withNextBatch } from '../../../src/online/count-book.ts';

const lines = ({ waiting }, game) =>
  waiting.filter((count) => count.game === game).map(({ kind, day }) => `${kind} ${day.slice(8)}`);

function played(...moves) {
  return moves.reduce(
    (book, [game, id, day]) => withMove(book, game, id, `2027-01-${day}`),
    EMPTY_BOOK,
  );
}

describe('a browser’s counts', () => {
  it('have a player once a day, and a return for the day before it', () => {
    const book = played(
      ['a', '1', '01'],
      ['a', '2', '01'],
      ['a', '2', '02'],
      ['a', '3', '09'],
      ['a', '4', '17'],
    );
    assert.deepEqual(lines(book, 'a'), [
      ...['player 01', 'start 01', 'start 01', 'player 02', 'back-in-day 01', 'back-in-week 01'],
      ...['player 09', 'back-in-week 02', 'start 09', 'player 17', 'start 17'],
    ]);
  });

  it('have a return to another game as one to the site alone', () => {
    const book = played(['a', '1', '01'], ['b', '2', '01'], ['c', '3', '02']);
    assert.deepEqual(
      [lines(book, ''), lines(book, 'c')],
      [
        ['player 01', 'player 02', 'back-in-day 01', 'back-in-week 01'],
        ['player 02', 'start 02'],
      ],
    );
  });

  it('have a finish once, on the day of its start, and none without a start', () => {
    const book = ['1', '1', 'unknown'].reduce(
      (so, id) => withFinish(so, 'a', id, 60),
      played(['a', '1', '01'], ['a', '1', '20']),
    );
    assert.deepEqual(lines(book, 'a'), ['player 01', 'start 01', 'player 20', 'finish 01']);
  });

  it('leave in a batch that stays as it is until the server has it', () => {
    const book = withNextBatch(played(['a', '1', '01']));
    const later = withNextBatch(withFinish(book, 'a', '1', 60), 'another');
    const next = withNextBatch(later, book.batch.id);
    assert.deepEqual(
      [later.batch, next.batch.counts.length, next.batch.id === book.batch.id],
      [book.batch, 1, false],
    );
  });
});
