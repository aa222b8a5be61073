/** The paths of the files that draw a game, by the name of its script. The shell comes first. */
export type FirstLoads = Record<string, string[]>;

/** What `build.js` holds. Loaders in caches read it, so it may only grow. */
export interface Build {
  firstLoads: FirstLoads;
  parts: string[];
  /** Its own, as the browser has it. */
  address: string;
}

/** The site has another build now, which lacks the part. */
export class Replaced extends Error {
  constructor(readonly build: Build) {
    super('The site has a newer version of Parlour. Reload the page.');
  }
}

/** No module can be had from the folder: the network is gone, or CORS headers are missing. */
export class Unreachable extends Error {}

/** Asked for with this, `build.js` shows whether the browser keeps an address as it is spelt. */
const ESCAPE = '%70';

const arrivals = new Map<string, Promise<string>>();
const earlyRequests: Promise<unknown>[] = [];
let hasFailed = false;
let spelling = 1;

export function importFrom<Module>(address: string): Promise<Module> {
  return import(/* @vite-ignore */ address);
}

/** Such a file brings the shell from its plain address, and so must not come once that may be respelt. */
export function askEarly(address: string): void {
  if (!hasFailed) earlyRequests.push(importFrom(address).catch(() => undefined));
}

/** The build that the site has at this moment, past every cache. */
export async function fetchBuild(folder: string): Promise<Build> {
  try {
    return await importFrom(`${folder}build.js?${Math.random()}${ESCAPE}`);
  } catch {
    throw new Unreachable(`Parlour could not be fetched from ${folder}.`);
  }
}

/**
 * The same file under a new address: `g%61mes/` for `games/`. Unlike a query, that also renews
 * what the file imports from its own folder, and leaves the shell in the folder above as it is.
 */
function respelt(address: string): string {
  const escape = (letter: string, place: number): string =>
    spelling & (1 << place) ? `%${letter.charCodeAt(0).toString(16)}` : letter;
  return address.replace(/[^/]+(?=\/[^/]+$)/, (folder) => decodeURI(folder).replace(/./g, escape));
}

async function arrive(address: string): Promise<string> {
  await importFrom(address);
  return address;
}

async function tryAgain(folder: string, address: string, name: string): Promise<string> {
  hasFailed = true;
  const [build] = await Promise.all([fetchBuild(folder), ...earlyRequests]);
  if (!build.parts.includes(name)) throw new Replaced(build);
  // WebKit would take a respelt file's imports from their plain addresses, and so a second shell.
  if (!build.address.endsWith(ESCAPE)) return arrive(address);
  // Firefox, and Chrome for most of its life, remember an address that has failed.
  return arrive(address)
    .catch(() => arrive(respelt(address)))
    .catch((error: unknown) => {
      spelling++;
      throw error;
    });
}

/** Fetches and runs a file of `parts/`, and tries again if that fails. Gives the address under which it came. */
export function fetchPart(folder: string, address: string): Promise<string> {
  const name = address.split('/').at(-1)!;
  if (!arrivals.has(name)) {
    const arrival = arrive(address).catch(() => tryAgain(folder, address, name));
    arrivals.set(name, arrival);
    arrival.catch(() => arrivals.delete(name));
  }
  return arrivals.get(name)!;
}
