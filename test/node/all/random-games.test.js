import { describe, it } from 'node:test';
import { checkRandomGames } from '../../support/check-random-games.js';
import { CONFIGS } from '../../support/random-games.js';

describe('random games', () => {
  for (const name of Object.keys(CONFIGS)) {
    it(`of ${name} keep to JSON, and verify agrees`, () => void checkRandomGames(name, 30, 150));
  }
});
