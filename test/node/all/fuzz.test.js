import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fuzz, READERS } from '../../support/fuzz.js';

const SLOW = { skins: 60, imports: 150 };

describe('damaged input', () => {
  for (const name of Object.keys(READERS)) {
    it(`of ${name} is read, or refused with our own error`, async () => {
      const { refused } = await fuzz(name, (count) => count < (SLOW[name] ?? 1500));
      assert.ok(refused > 0);
    });
  }
});
