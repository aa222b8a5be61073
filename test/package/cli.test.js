import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { parlour } from '../support/package.js';

const LEVELSET = 'test/fixtures/marbles/two-chapters';

describe('the parlour command', () => {
  it('checks a levelset from a file or from standard input', () => {
    assert.equal(
      parlour(['levels', 'check', LEVELSET]).stdout,
      '4 playable levels in 2 chapters\n',
    );
    const { status, stdout } = parlour(
      ['levels', 'check', '-', '--json'],
      readFileSync(LEVELSET, 'utf8').replace('wbw', 'wb '),
    );
    const warnings = [{ line: 61, message: 'Line 61: The teleport "w" has no twin.' }];
    assert.deepEqual(
      [status, JSON.parse(stdout)],
      [1, { ok: false, levels: 3, chapters: 2, warnings }],
    );
  });

  for (const [args, input, status, message] of [
    [['--help'], '', 0, /parlour verify FILE/],
    [['levels', '--help'], '', 0, /parlour levels check FILE/],
    [[], '', 2, /No command/],
    [['verify'], '', 2, /takes FILE/],
    [['verify', '-', '--loud'], '', 2, /--loud/],
    [['verify', 'no-such-file'], '', 1, /no such file/],
    [['verify', '-'], '{\n"game": 1,,', 1, /no JSON in line 2/],
    [['levels', 'check', '-'], ' '.repeat(1_000_001), 1, /larger than 1 MB/],
  ]) {
    it(`exits ${status} for "${args.join(' ')}"`, () => {
      const result = parlour(args, input);
      assert.equal(result.status, status);
      assert.match(status ? result.stderr : result.stdout, message);
    });
  }
});
