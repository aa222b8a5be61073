import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { UsageError } from '../../../src/cli/command.ts';
import { levelsCommands } from '../../../src/cli/levels.ts';
import { parseLevelset } from '../../../src/marbles/formats/index.ts';
import { isSolvedBy } from '../../../src/marbles/solver/needed-tiles.ts';

const FILE = 'test/fixtures/marbles/two-chapters';
const MAIN = ['--import', 'tsx', 'src/cli/main.ts', 'levels'];
const [, solve, generate] = levelsCommands;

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
