import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { CATALOGUE } from '../../../src/catalogue.ts';
import { FROZEN_GAMES, playAgain } from '../../support/releases.js';

const entriesOf = (path) => JSON.parse(readFileSync(path, 'utf8'));

for (const path of FROZEN_GAMES) {
  it(`the seeds and records of ${path} give the same games`, () => {
    assert.deepEqual(entriesOf(path).map(playAgain), entriesOf(path));
  });
}

it('every game has frozen records', () => {
  const frozen = FROZEN_GAMES.flatMap(entriesOf).map(({ record }) => record.game);
  assert.deepEqual(new Set(frozen), new Set(CATALOGUE.map(({ rules }) => rules)));
});
