// Lists the public contract, a line for each name and for each type. With `--write`, stores it as the snapshot.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { manifestElements } from './build/manifest-elements.mjs';
import { publicTypes } from './public-types.mjs';
import { ROOT } from './run.mjs';

export const SNAPSHOT = join(ROOT, 'test/fixtures/public-api.txt');

function linesOfElement({ tagName, attributes, members, events, cssParts, cssProperties, slots }) {
  const named = Object.entries({
    member: members,
    event: events,
    part: cssParts,
    property: cssProperties,
    slot: slots,
  });
  return [
    ...attributes.map(({ name, type }) => `attribute ${name}: ${type.text}`),
    ...named.flatMap(([kind, items = []]) => items.map(({ name }) => `${kind} ${name}`)),
  ].map((line) => `<${tagName}> ${line}`);
}

async function linesOfExport([path, file]) {
  const names = file.endsWith('.js')
    ? Object.keys(await import(pathToFileURL(join(ROOT, file))))
    : [];
  if (path.startsWith('./dist/')) return [`import ${path}`];
  return [`import ${path}`, ...names.map((name) => `import ${path} ${name}`)];
}

export async function publicApi() {
  const { exports, bin } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const help = execFileSync(process.execPath, [join(ROOT, bin.parlour), '--help'], {
    encoding: 'utf8',
  });
  return [
    ...manifestElements().flatMap(linesOfElement),
    ...(await Promise.all(Object.entries(exports).map(linesOfExport))).flat(),
    ...publicTypes(Object.values(exports).filter((file) => /^(?!.*frameworks).*\.js$/.test(file))),
    ...help.match(/parlour .*/g),
  ].sort();
}

if (process.argv.includes('--write'))
  writeFileSync(SNAPSHOT, `${(await publicApi()).join('\n')}\n`);
