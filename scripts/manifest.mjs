// Writes what is derived from the manifests, and `custom-elements.json` from the JSDoc of the elements.
// With `--check`, fails if one of them is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { describeValues } from './build/attribute-values.mjs';
import { DERIVED_SOURCES } from './build/catalogue.mjs';
import { ELEMENTS } from './build/elements.mjs';
import { findFiles } from './files.mjs';
import { ROOT } from './run.mjs';

function isPublic({ name, privacy, description }) {
  return !name.startsWith('#') && (privacy ?? 'public') === 'public' && description;
}

/** The analyser knows only classes, and `defineGame` makes one. */
function sourceOf(path) {
  const source = readFileSync(join(ROOT, path), 'utf8');
  return source.replace(/const (\w+) = defineGame\([^]*/, 'class $1 extends ParlourElement {}');
}

const modules = findFiles(
  'src',
  /^src\/((\w+|today\/leaderboard)\/|shell\/element\/(game|session)-)element\.ts$/,
).map((path) => ts.createSourceFile(path, sourceOf(path), ts.ScriptTarget.ES2022, true));
const manifest = create({ modules });
const declarations = manifest.modules.flatMap((module) => module.declarations);

/** `defineGame` makes a member for each attribute, which the class's comment alone describes. */
function addKitMembers({ attributes, members }) {
  const own = attributes.filter(({ name, fieldName }) => !fieldName && name !== 'lang');
  for (const attribute of own) attribute.fieldName = attribute.name;
  members.unshift(
    ...own.map(({ name, type, description }) => ({
      kind: 'field',
      name,
      type,
      description,
      attribute: name,
    })),
  );
}

/** The package exports only the module that defines an element, so everything is told of that. */
function moduleOf([tag, { path: source }]) {
  const declaration = declarations.find(({ tagName }) => tagName === tag);
  const path = source.replace(/^src(.*)ts$/, 'dist$1js');
  const reference = { name: declaration.name, module: path };
  declaration.members = declaration.members.filter(isPublic);
  declaration.superclass = { name: 'LitElement', package: 'lit' };
  describeValues(declaration);
  addKitMembers(declaration);
  return {
    kind: 'javascript-module',
    path,
    declarations: [declaration],
    exports: [
      { kind: 'js', name: declaration.name, declaration: reference },
      { kind: 'custom-element-definition', name: tag, declaration: reference },
    ],
  };
}

const published = { ...manifest, modules: Object.entries(ELEMENTS).map(moduleOf) };
const text = `${JSON.stringify(published, (key, value) => (key === 'inheritedFrom' ? undefined : value), 2)}\n`;

for (const [path, contents] of Object.entries({
  ...DERIVED_SOURCES,
  'custom-elements.json': text,
})) {
  if (!process.argv.includes('--check')) {
    writeFileSync(join(ROOT, path), contents);
  } else if (readFileSync(join(ROOT, path), 'utf8') !== contents) {
    console.error(`${path} is stale. Run: npm run manifest`);
    process.exitCode = 1;
  }
}
