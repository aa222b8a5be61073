import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { checkRandomGames } from '../../support/check-random-games.js';
import { CONFIGS } from '../../support/random-games.js';

const SIZES = { quimbee: [30, 200], hearts: [6, 1200], sudoku: [8, 100] };

describe('random games', () => {
  for (const name of Object.keys(CONFIGS)) {
    it(`of ${name} keep to JSON, come to an end, and verify agrees`, () => {
      const [count, maxMoves] = SIZES[name] ?? [30, 150];
      const ended = checkRandomGames(name, count, maxMoves);
      assert.ok(ended >= count / 2, `${ended} of ${count} ended`);
    });
  }
});
