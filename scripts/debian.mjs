import { existsSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { tryRun } from './run.mjs';

function isInstalled(name) {
  const query = spawnSync('dpkg-query', ['-W', '-f=${Status}', name], { encoding: 'utf8' });
  return query.stdout?.endsWith('ok installed') ?? false;
}

function asRoot(args) {
  const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
  if (process.getuid?.() === 0) return tryRun(command[0], command.slice(1));
  return tryRun('sudo', ['--non-interactive', ...command]);
}

/** Installs the Debian packages that are missing, where apt can be used. Gives whether all are there. */
export function installDebianPackages(names) {
  if (!existsSync('/usr/bin/apt-get')) return false;
  const missing = names.filter((name) => !isInstalled(name));
  if (!missing.length) return true;
  console.log(`Installing ${missing.join(', ')}`);
  return asRoot(['update']) && asRoot(['install', '-y', '--no-install-recommends', ...missing]);
}
