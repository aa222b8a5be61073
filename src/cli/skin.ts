import { existsSync } from 'node:fs';
import { mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { messageOf, ParlourError } from '../core/errors.js';
import { MAX_FILE_BYTES } from '../lumine/formats/limits.js';
import { inspectSkin, requireParts, type Inspection } from '../lumine/formats/skin/inspect.js';
import { findSkins, packSkins } from '../lumine/formats/skin/lskin.js';
import { describeProblem, type Problem } from '../lumine/formats/skin/lspec.js';
import {
  folded,
  LSPEC_NAME,
  placesOf,
  type FindFile,
  type SkinSource,
} from '../lumine/formats/skin/paths.js';
import { templateFiles } from '../lumine/formats/skin/template.js';
import { isZip } from '../lumine/formats/zip.js';
import type { Command, Report } from './command.js';
import { readInput } from './read-input.js';

/** Follows steps from a folder, in any letter case. */
async function follow(folder: string, [step, ...rest]: string[]): Promise<string | undefined> {
  if (step === undefined)
    return (await stat(folder).catch(() => undefined))?.isFile() ? folder : undefined;
  const names = ['..', ...(await readdir(folder).catch(() => []))];
  const name = names.includes(step) ? step : names.find((other) => folded(other) === folded(step));
  return name && follow(join(folder, name), rest);
}

function finderIn(folder: string): FindFile {
  return async (path) => {
    for (const steps of placesOf(path)) {
      const found = await follow(folder, steps);
      if (found) return readInput(found, MAX_FILE_BYTES);
    }
    return undefined;
  };
}

async function sourcesAt(path: string): Promise<SkinSource[]> {
  const names = path === '-' ? undefined : await readdir(path).catch(() => undefined);
  if (names) {
    const lspecs = names.filter((name) => LSPEC_NAME.test(name) && !name.startsWith('._')).sort();
    if (!lspecs.length) throw new ParlourError('bad-skin', `There is no .Lspec file in ${path}.`);
    return (await Promise.all(lspecs.map((name) => sourcesAt(join(path, name))))).flat();
  }
  const bytes = await readInput(path, MAX_FILE_BYTES);
  if (isZip(bytes)) return findSkins(new Map([['archive', bytes]]));
  return [
    {
      fileName: path === '-' ? 'skin.Lspec' : basename(path),
      lspec: bytes,
      find: finderIn(dirname(path)),
    },
  ];
}

async function inspectAll(path: string): Promise<Inspection[]> {
  return Promise.all((await sourcesAt(path)).map(inspectSkin));
}

function reportOn(inspections: Inspection[], written?: string): Report {
  const listed = (kind: 'errors' | 'warnings'): (Problem & { file: string })[] =>
    inspections.flatMap((skin) =>
      skin[kind].map((problem) => ({ file: skin.fileName, ...problem })),
    );
  const [errors, warnings] = [listed('errors'), listed('warnings')];
  const lines = [
    ...errors.map((error) => `${error.file}: error: ${describeProblem(error)}`),
    ...warnings.map((warning) => `${warning.file}: warning: ${describeProblem(warning)}`),
    `Errors: ${errors.length}. Warnings: ${warnings.length}.${written ? ` Wrote ${written}.` : ''}`,
  ];
  return {
    json: { ok: !errors.length, errors, warnings, written },
    text: lines.join('\n'),
    failed: errors.length > 0,
  };
}

async function write(path: string, bytes: Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, bytes);
  } catch (error) {
    throw new ParlourError('bad-file', `Cannot write ${path}: ${messageOf(error)}.`);
  }
}

const template: Command = {
  name: 'skin template',
  operands: ['FOLDER'],
  summary: 'Writes a labelled starter kit for a Luminesweeper skin.',
  async run([folder]) {
    const files = [...templateFiles(basename(resolve(folder)))];
    const written = files.map(([name]) => join(folder, name));
    const taken = written.find((path) => existsSync(path));
    if (taken) throw new ParlourError('bad-file', `${taken} exists already. Nothing was written.`);
    for (const [index, [, bytes]] of files.entries()) await write(written[index], bytes);
    return { json: { ok: true, written }, text: `Wrote ${written.join(', ')}.` };
  },
};

const check: Command = {
  name: 'skin check',
  operands: ['FILE'],
  summary: 'Reports every error and warning of a .Lspec, its folder, a .lskin or a ZIP.',
  run: async ([path]) => reportOn(await inspectAll(path)),
};

const build: Command = {
  name: 'skin build',
  operands: ['FILE'],
  usage: '[--out FILE]',
  summary: 'Checks a skin and packs it as a .lskin, by default NAME.lskin in the current folder.',
  flags: { out: { type: 'string', short: 'o' } },
  async run([path], { out }) {
    const inspections = await inspectAll(path);
    if (inspections.some(({ errors }) => errors.length)) return reportOn(inspections);
    const skins = inspections.map(requireParts);
    const target = typeof out === 'string' ? out : `${skins[0].name}.lskin`;
    if (resolve(target) === resolve(path))
      throw new ParlourError('bad-file', `${target} is the source. Name another file with --out.`);
    await write(target, packSkins(skins));
    return reportOn(inspections, target);
  },
};

export const skinCommands: Command[] = [template, check, build];
