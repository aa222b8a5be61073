import { keptForPage, pageWide } from '../shell/page-wide.js';
import { scriptFolder } from './script-folder.js';

type Exports = Record<string, unknown>;

/** Rollup's AMD form of a chunk. */
type Define = (needs: string[], factory: (...needed: unknown[]) => void) => void;

const SECOND_TRY_MS = 300;

/**
 * Joins a game's script to its late parts, and gives the `define` for the script itself, whose
 * exports go into `own`.
 *
 * The parts do not import the script or each other by address. So each can be asked for again
 * under a new address, which a browser that remembers a failed import needs, and none can meet the
 * script of another build.
 */
export function link(file: string, tag: string, build: string, own: Exports = {}): Define {
  const loaded = new Map<string, Promise<Exports>>();
  const folder = scriptFolder();
  let failures = 0;

  const importFile = (path: string, query = ''): Promise<{ default(define: Define): void }> =>
    import(/* @vite-ignore */ `${folder}${path}${query}`);

  async function importPart(name: string): ReturnType<typeof importFile> {
    const attempt = (): ReturnType<typeof importFile> =>
      importFile(`parts/${name}`, failures ? `?try=${failures}` : '').catch((error: unknown) => {
        failures++;
        throw error;
      });
    try {
      return await attempt().catch(() =>
        new Promise((wake) => setTimeout(wake, SECOND_TRY_MS)).then(attempt),
      );
    } catch (error) {
      // The site may have replaced this build. The script of a newer one takes over as it loads.
      importFile(file, `?fresh=${Date.now()}`).catch(() => undefined);
      throw error;
    }
  }

  async function runPart(name: string): Promise<Exports> {
    const exports: Exports = {};
    let definition!: Parameters<Define>;
    (await importPart(name)).default((...given) => (definition = given));
    const [needs, factory] = definition;
    factory(...(await Promise.all(needs.map((need) => builtIn(need, exports) ?? load(need)))));
    return exports;
  }

  function load(path: string): Promise<Exports> {
    const name = path.split('/').at(-1)!;
    if (name === file) return Promise.resolve(own);
    if (!loaded.has(name)) {
      loaded.set(name, runPart(name));
      loaded.get(name)!.catch(() => loaded.delete(name));
    }
    return loaded.get(name)!;
  }

  function builtIn(need: string, exports: Exports): unknown {
    const require = ([path]: string[], resolve: () => void, reject: () => void): unknown =>
      load(path).then(resolve, reject);
    return { exports, require }[need];
  }

  return (needs, factory) => {
    factory(...needs.map((need) => builtIn(need, own)));
    const builds = keptForPage(file, new Set([build]));
    if (builds.has(build)) return;
    builds.add(build);
    const elements = (own.successors as (() => Exports) | undefined)?.() ?? { [tag]: own.element };
    Object.assign(pageWide.successors, elements);
    for (const name in elements) pageWide.events.dispatchEvent(new Event(`upgraded ${name}`));
  };
}
