import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import { ROOT } from '../run.mjs';

const catalogue = await tsImport('../../src/catalogue.ts', import.meta.url);

export const { CATALOGUE } = catalogue;

/** Each element's title and folder, its class and the module that defines it, by its tag. */
export const ELEMENTS = Object.fromEntries(
  Object.entries(catalogue.ELEMENTS).map(([tag, element]) => {
    const path = `src/${element.folder}/${tag}.ts`;
    const [, className] = /define\('[\w-]+', (\w+)\)/.exec(readFileSync(join(ROOT, path), 'utf8'));
    return [tag, { ...element, path, className }];
  }),
);
