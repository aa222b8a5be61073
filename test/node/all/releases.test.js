import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { playAgain, RELEASES } from '../../support/releases.js';

for (const release of RELEASES) {
  it(`the seeds and records of release ${release} give the same games`, () => {
    const entries = JSON.parse(
      readFileSync(`test/fixtures/releases/${release}/games.json`, 'utf8'),
    );
    assert.equal(new Set(entries.map(({ record }) => record.game)).size, 9);
    assert.deepEqual(entries.map(playAgain), entries);
  });
}
