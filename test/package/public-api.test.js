import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { changedTypes, publicApi, SNAPSHOT } from '../../scripts/public-api.mjs';

it('the public API is that of the snapshot', async () => {
  const [promised, present] = [
    readFileSync(SNAPSHOT, 'utf8').trim().split('\n'),
    await publicApi(),
  ];
  const missingFrom = (lines) => (line) => !lines.includes(line);
  assert.deepEqual(
    promised.filter(missingFrom(present)),
    [],
    'What a release has promised must stay.',
  );
  assert.deepEqual(
    present.filter(missingFrom(promised)),
    [],
    'Run: node scripts/public-api.mjs --write',
  );
});

it('the public types are those of their reports', () => {
  assert.deepEqual(
    changedTypes(),
    [],
    'If no program breaks, run: node scripts/public-api.mjs --write',
  );
});
