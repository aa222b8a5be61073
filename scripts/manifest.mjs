// Writes `custom-elements.json` from the JSDoc of the elements. With `--check`, fails if it is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { describeValues } from './build/attribute-values.mjs';
import { findFiles } from './files.mjs';
import { ROOT } from './run.mjs';

const FILE = join(ROOT, 'custom-elements.json');

function isPublic({ name, privacy, description }) {
  return !name.startsWith('#') && (privacy ?? 'public') === 'public' && description;
}

const modules = findFiles('src', /^src\/\w+\/element\.ts$/).map((path) =>
  ts.createSourceFile(path, readFileSync(join(ROOT, path), 'utf8'), ts.ScriptTarget.ES2022, true),
);
const manifest = create({ modules });
for (const declaration of manifest.modules.flatMap((module) => module.declarations)) {
  declaration.members &&= declaration.members.filter(isPublic);
}
for (const declaration of manifest.modules.flatMap((module) => module.declarations)) {
  if (declaration.tagName) describeValues(declaration);
}
const json = JSON.stringify(manifest, null, 2).replace(/"\/?src\/([^"]+)\.[jt]s"/g, '"dist/$1.js"');
const text = `${json}\n`;

if (!process.argv.includes('--check')) {
  writeFileSync(FILE, text);
} else if (readFileSync(FILE, 'utf8') !== text) {
  console.error('custom-elements.json is stale. Run: npm run manifest');
  process.exit(1);
}
