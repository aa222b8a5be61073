import { markOutdated } from '../shell/page/outdated.js';
import { fetchPart, importFrom, Replaced } from './fetch-part.js';

/** In `parts/`, the build writes a call of this in place of each `import()`. */
async function parlourImport(path: string, importer: string): Promise<unknown> {
  const address = new URL(path, importer).href;
  try {
    return await importFrom(await fetchPart(new URL('../..', address).href, address));
  } catch (error) {
    if (error instanceof Replaced) markOutdated();
    throw error;
  }
}

Object.assign(globalThis, { parlourImport });
