import {
  askEarly,
  fetchBuild,
  fetchPart,
  importFrom,
  Replaced,
  Unreachable,
} from './fetch-part.js';
import type { FirstLoads } from './fetch-part.js';
import { scriptFolder } from './script-folder.js';

const RETRY_MS = 5000;

const script = document.currentScript as HTMLScriptElement | null;
const folder = scriptFolder();
let hasModules = false;
let everything: Promise<unknown> | undefined;

/** Modules from another origin need CORS headers, which a plain file server lacks. A classic script does not. */
function fetchEverything(): Promise<unknown> {
  return (everything ??= new Promise((onload, onerror) => {
    const address = { src: `${folder}parlour.all.js`, nonce: script?.nonce ?? '' };
    document.head.append(
      Object.assign(document.createElement('script'), address, { onload, onerror }),
    );
  }).catch(() => {
    everything = undefined;
    throw new Error(`Parlour could not be fetched from ${folder}.`);
  }));
}

/** A reload leaves this script and its parts in the cache, and may be meant to get rid of them. */
function mayBeStale(): boolean {
  const [page] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const [own] = performance.getEntriesByName(script?.src ?? '') as PerformanceResourceTiming[];
  return page?.type === 'reload' && !own?.transferSize;
}

/** The first date takes a browser some 25 ms, which is better spent while the files are on their way. */
function prepareDates(): void {
  if (document.querySelector('[daily], parlour-today')) new Date().toLocaleDateString();
}

/** Asks for all files in one round. Gives the last one's module. */
async function importTogether([shell, ...others]: string[]): Promise<unknown> {
  for (const path of others) askEarly(folder + path);
  setTimeout(prepareDates);
  const shellAddress = await fetchPart(folder, folder + shell);
  hasModules = true;
  // The others find the shell by a relative path, so they must be spelt as it is.
  const beside = (path: string): string =>
    shellAddress.replace(/[^/]+$/, path.replace('parts/', ''));
  const addresses = await Promise.all(others.map((path) => fetchPart(folder, beside(path))));
  return importFrom(addresses.at(-1)!);
}

/** Fetches what draws a game, from whichever build the site has by now. */
export class FirstLoader {
  #loads: FirstLoads | Promise<FirstLoads>;

  constructor(own: FirstLoads) {
    const current = (): Promise<FirstLoads> =>
      fetchBuild(folder).then(
        ({ firstLoads }) => firstLoads,
        () => own,
      );
    this.#loads = mayBeStale() ? current() : own;
  }

  /** Gives the load's last module, or undefined if `parlour.all.js` has come in its place. */
  async fetch(name: string): Promise<unknown> {
    try {
      return await importTogether((await this.#loads)[name]);
    } catch (error) {
      if (error instanceof Replaced) {
        this.#loads = error.build.firstLoads;
        return this.fetch(name);
      }
      if (hasModules || !(error instanceof Unreachable)) throw error;
      return void (await fetchEverything());
    }
  }

  /** Tries until it is there. */
  insist(name: string): void {
    this.fetch(name).catch(() => setTimeout(() => this.insist(name), RETRY_MS));
  }

  /** Only asks for the files early, for whoever will import them. */
  async announce(name: string): Promise<void> {
    for (const path of (await this.#loads)[name] ?? []) askEarly(folder + path);
  }
}
