import assert from 'node:assert/strict';
import { createCipheriv } from 'node:crypto';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { chachaBlock } from '../../../src/core/chacha.ts';
import { Random } from '../../../src/core/random.ts';

const KEY = `chacha20:${'0123456789abcdef'.repeat(4)}`;
const draw = (random, count) => Array.from({ length: count }, () => random.next());

function streamOfOpenSsl(words, length) {
  const bytes = Buffer.from(Uint32Array.from(words).buffer);
  const stream = createCipheriv('chacha20', bytes.subarray(0, 32), bytes.subarray(32)).update(
    Buffer.alloc(4 * length),
  );
  return Array.from({ length }, (_, index) => stream.readUInt32LE(4 * index));
}

describe('a seed that is a key', () => {
  it('has the blocks of OpenSSL’s ChaCha20', () => {
    const words = fc.array(fc.integer(), { minLength: 12, maxLength: 12 });
    fc.assert(
      fc.property(words, (input) =>
        assert.deepEqual(chachaBlock(input), streamOfOpenSsl(input, 16)),
      ),
      { seed: 1 },
    );
  });

  it('draws that stream, also when it goes on from a stored state', () => {
    const random = Random.from(KEY, 'cards');
    const expected = streamOfOpenSsl(random.state.with(8, 0), 112).slice(12);
    const first = draw(random, 37);
    assert.deepEqual(
      [...first, ...draw(new Random(JSON.parse(JSON.stringify(random.state))), 63)],
      expected,
    );
  });

  it('keeps its numbers, and gives others for each stream and for a seed that a game has made of it', () => {
    const firsts = [Random.from(KEY), Random.from(KEY, 'dice'), Random.from(`${KEY}/2`)];
    assert.deepEqual(
      firsts.map((random) => [random.state.length, random.next()]),
      [
        [12, 2854218906],
        [12, 894067347],
        [12, 2144171140],
      ],
    );
  });
});
