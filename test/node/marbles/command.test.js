import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { UsageError } from '../../../src/cli/command.ts';
import { levelsCommands } from '../../../src/cli/levels.ts';
import { parseLevelset } from '../../../src/marbles/formats/index.ts';
import { isSolvedBy } from '../../../src/marbles/solver/needed-tiles.ts';
import { levelWith, setOf, WITH_A_TURN } from '../../support/marbles/sets.js';

const FILE = 'test/fixtures/marbles/two-chapters';
const MAIN = ['--import', 'tsx', 'src/cli/main.ts', 'levels'];
const [check, solve, generate] = levelsCommands;

function fileOf(test, ...levels) {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-levels-'));
  test.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'levels'), setOf(...levels));
  return join(folder, 'levels');
}

describe('parlour levels', () => {
  it('solves every level of a file, or one', async () => {
    const puzzles = parseLevelset(readFileSync(FILE)).chapters.flatMap(({ levels }) => levels);
    const { json } = await solve.run([FILE], {});
    assert.deepEqual(Object.keys(json[0]), ['level', 'moves', 'optimal', 'solution']);
    assert.deepEqual(
      json.map(({ level, solution }) => isSolvedBy(puzzles[level - 1], solution)),
      [true, true, true, true],
    );
    const { text } = await solve.run([FILE], { level: '1' });
    assert.match(text, /^Level 1: 2 pushes, proven shortest\n {2}\d,\d \w+; \d,\d \w+$/);
  });

  for (const [timed, problem, cause] of [
    [false, 'over-limit', 'its limit of 1 move: it needs 2 pushes'],
    [true, 'too-fast', 'its limit of 1 second: it needs 2 pushes, more than one a second'],
  ]) {
    it(`fails a level that is ${problem}, in check and in solve`, async (test) => {
      const file = fileOf(test, levelWith('12', { timed }), levelWith('34', { timed, limit: 1 }));
      const [checked, solved] = [await check.run([file], {}), await solve.run([file], {})];
      const line = readFileSync(file, 'utf8').split('\n').indexOf('limit = 1;') + 1;
      const message = `Line ${line}: Level 2 cannot be won within ${cause}.`;
      assert.deepEqual(checked.json.warnings, [{ line, message }]);
      assert.equal(solved.text.split('\n').at(-1), `  It cannot be won within ${cause}.`);
      assert.deepEqual(
        solved.json.map((level) => level.problem),
        [undefined, problem],
      );
      assert.deepEqual([checked.failed, solved.failed], [true, true]);
    });
  }

  it('notes a limit that LMarbles may find too tight, and passes it', async (test) => {
    const { text, failed } = await solve.run([fileOf(test, WITH_A_TURN)], {});
    assert.match(text, /LMarbles .* takes 2 moves, more than its limit of 1 move\.$/);
    assert.equal(failed, false);
  });

  it('generates a set whose limits the solver confirms', async () => {
    const { text } = await generate.run([], { seed: 'a;b', difficulty: 'Easy', count: '2' });
    const { stdout } = spawnSync(process.execPath, [...MAIN, 'solve', '-', '--json'], {
      input: text,
    });
    assert.deepEqual(
      JSON.parse(stdout).map(({ moves, optimal }) => [moves, optimal]),
      parseLevelset(text).chapters[0].levels.map(({ limit }) => [limit, true]),
    );
  });

  it('shows progress, and prints its best when it is interrupted', async () => {
    const child = spawn(process.execPath, [...MAIN, 'solve', '-', '--json', '--seconds', '600']);
    child.stdin.end(`<info> levels = 1; chapters = 1; </info> <chapter> <level>
      limit = 99; map_w = 12; map_h = 5; fig_w = 5; fig_h = 2; <figure>12345;67890;</figure>
      <map>1  2 a  3  4;            ;5          6; a      a   ;7  8  a 9  0;</map> </level> </chapter>`);
    assert.match(String(await once(child.stderr, 'data')), /^Level 1: .* at least \d+ needed/);
    child.kill('SIGINT');
    const [{ level, optimal }] = JSON.parse(await once(child.stdout, 'data'));
    assert.deepEqual([level, optimal], [1, false]);
  });

  for (const [command, flags, message] of [
    [solve, { level: '5' }, /--level is "5", but must be from 1 to 4/],
    [solve, { seconds: 'soon' }, /--seconds is "soon"/],
    [generate, { difficulty: 'kind' }, /one of easy, normal, hard, brainstorm/],
    [generate, { count: '11' }, /from 1 to 10/],
  ]) {
    it(`refuses ${JSON.stringify(flags)}`, async () => {
      const isBadCall = (error) => error instanceof UsageError && message.test(error.message);
      await assert.rejects(command.run([FILE], flags), isBadCall);
    });
  }
});
