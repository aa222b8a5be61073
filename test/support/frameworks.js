import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { npm, packTarball } from './package.js';

/** Copies the frameworks' examples to a folder and installs the tarball there, whose path it gives. */
export function installExamples(folder) {
  cpSync('integrations/frameworks', folder, { recursive: true });
  const tarball = packTarball(folder);
  npm(folder, 'install', '--prefer-offline', '--ignore-scripts', '--include=dev', tarball);
  return tarball;
}

/** Runs the programs that are installed in a folder. */
export function toolsIn(folder) {
  function tool([name, ...args], cwd = folder) {
    const options = { cwd, shell: process.platform === 'win32' };
    const { status, stdout, stderr } = spawnSync(
      join(folder, 'node_modules/.bin', name),
      args,
      options,
    );
    return { status, output: `${stdout}${stderr}` };
  }

  function succeed(command, cwd) {
    const { status, output } = tool(command, cwd);
    assert.equal(status, 0, output);
  }

  return { tool, succeed };
}
