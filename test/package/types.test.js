import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { installExamples, toolsIn } from '../support/frameworks.js';
import { scratchFolder } from '../support/package.js';

const folder = scratchFolder();
const { tool, succeed } = toolsIn(folder);

/** Each example with its type checker and the file that holds the game. */
const EXAMPLES = {
  react: [['tsc'], 'main.tsx'],
  vue: [['vue-tsc'], 'App.vue'],
  svelte: [['svelte-check', '--tsconfig', 'tsconfig.json'], 'App.svelte'],
  server: [['tsc'], 'App.tsx'],
};

describe('the types of the installed tarball', () => {
  let tarball;

  before(() => (tarball = installExamples(folder)));

  it('passes publint and attw', () => {
    const { output } = tool(['publint', 'run', tarball, '--strict']);
    const findings = stripVTControlCharacters(output).match(/^\d+\. .*/gm);
    // publint takes `global.` for CommonJS also within a string, and Papa Parse has one such.
    assert.equal(findings.length, 1, findings.join('\n'));
    assert.match(findings[0], /parlour\.all\.js and is written in CJS/);
    succeed(['attw', tarball, '--profile', 'esm-only']);
  });

  for (const [name, [checker, file]] of Object.entries(EXAMPLES)) {
    it(`${name}: compiles, but not with a wrong attribute`, () => {
      const path = join(folder, name, file);
      succeed(checker, join(folder, name));
      writeFileSync(path, readFileSync(path, 'utf8').replace('theme="dark"', 'theme="purple"'));
      assert.match(tool(checker, join(folder, name)).output, /"purple"' is not assignable/);
    });
  }

  it('react: types each component and an author’s tag, and refuses what fails in silence', () => {
    cpSync('examples/four-in-a-row', join(folder, 'react/four'), { recursive: true });
    cpSync('test/fixtures/typed-jsx.tsx', join(folder, 'react/main.tsx'));
    succeed(['tsc', '--target', 'es2023'], join(folder, 'react'));
  });

  for (const [name, good, bad] of [
    ['vue', `:persist="score ? 'on' : 'off'"`, ':persist="score ? true : undefined"'],
  ]) {
    it(`${name}: takes ${good}, but not ${bad}, which would not work`, () => {
      const [checker, file] = EXAMPLES[name];
      const source = readFileSync(join('integrations/frameworks', name, file), 'utf8');
      const checkWith = (attributes) => {
        writeFileSync(join(folder, name, file), source.replace('theme="dark"', attributes));
        return tool(checker, join(folder, name));
      };
      assert.deepEqual(checkWith(good), { status: 0, output: '' });
      assert.match(checkWith(bad).output, /'(false|undefined)' is not assignable/);
    });
  }

  it('has events, moves and codes typed for each element, and no internal member', () => {
    cpSync('test/fixtures/typed-use.ts', join(folder, 'typed-use.ts'));
    succeed([
      'tsc',
      '--noEmit',
      '--strict',
      '--target',
      'es2022',
      '--module',
      'nodenext',
      'typed-use.ts',
    ]);
  });
});
