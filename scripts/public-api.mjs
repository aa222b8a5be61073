// The public contract: a line for each name, and api-extractor's report of each module's types.
// With `--write`, stores them as the snapshots.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { manifestElements } from './build/manifest-elements.mjs';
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
  if (path.endsWith('react/*')) return [`import ${path}`];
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
    ...help.match(/parlour .*/g),
  ].sort();
}

/** The elements' own modules export nothing that `index` does not. */
const TYPED_MODULES = ['index', 'daily', 'kit', 'rules', 'referee', 'formats', 'solvers'];

const declarationsOf = (name) => join(ROOT, `dist/${name}.d.ts`);

function extractorConfig(name) {
  const compilerOptions = {
    strict: true,
    target: 'es2022',
    module: 'nodenext',
    types: [],
    skipLibCheck: true,
  };
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(ROOT, 'package.json'),
    configObject: {
      projectFolder: ROOT,
      mainEntryPointFilePath: declarationsOf(name),
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: TYPED_MODULES.map(declarationsOf) } },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: name,
        reportFolder: join(ROOT, 'test/fixtures/public-types'),
        reportTempFolder: join(ROOT, 'node_modules/.cache/public-types'),
      },
      messages: {
        extractorMessageReporting: { default: { logLevel: 'none' } },
        tsdocMessageReporting: { default: { logLevel: 'none' } },
      },
    },
  });
}

/** The modules whose types are not those of their reports. With `write`, the reports are renewed. */
export function changedTypes({ write = false } = {}) {
  const compilerState = CompilerState.create(extractorConfig('index'));
  const options = { compilerState, localBuild: write, printApiReportDiff: true };
  return TYPED_MODULES.filter(
    (name) => !Extractor.invoke(extractorConfig(name), options).succeeded,
  );
}

if (process.argv.includes('--write')) {
  writeFileSync(SNAPSHOT, `${(await publicApi()).join('\n')}\n`);
  changedTypes({ write: true });
}
