import { existsSync, readFileSync } from 'node:fs';
import { readFirstLoads } from '../build/first-loads.mjs';

const PATH = /^\/sites\/(\w+)\/([\w./-]+)$/;

const sites = new Map();
let upgradedFiles;

async function control(site, changes) {
  if (changes.upgraded) upgradedFiles ??= await (await import('./later-build.mjs')).laterBuild();
  Object.assign(site, changes);
  return JSON.stringify(site.requests);
}

function fileOf(site, name) {
  if (site.upgraded) return upgradedFiles.get(name);
  return existsSync(`dist/cdn/${name}`) ? readFileSync(`dist/cdn/${name}`, 'utf8') : undefined;
}

/** By their order, since not every browser respells an address for its second try. */
function isSecondTry({ requests }, name) {
  const start = requests.indexOf('build.js');
  return start >= 0 && requests.slice(start).filter((other) => other === name).length > 1;
}

function isRefused(site, name) {
  const matches = (pattern) => pattern && new RegExp(pattern).test(name);
  if (matches(site.refusedTwice)) return !isSecondTry(site, name);
  if (matches(site.refusedOnce)) return delete site.refusedOnce;
  if (!site.only) return matches(site.refused);
  return !['parlour.js', 'kit.js', ...readFirstLoads()[site.only]].includes(name);
}

/**
 * Serves the built scripts at `/sites/<any name>/`, to be cached for an hour. `silence` there never
 * answers. `control` gives the files asked for so far, and its query sets:
 *
 * - `refused`, `refusedOnce`: a pattern of the files that get 503;
 * - `refusedTwice`: a pattern of the files whose first request and first retry get 503;
 * - `only`: the name of a first load, beside which all else gets 503;
 * - `upgraded`: the files are those of a later build;
 * - `withoutCors`.
 */
export async function testSites(context, next) {
  const [, siteName, name] = PATH.exec(decodeURI(context.path)) ?? [];
  if (!name || name.includes('..')) return next();
  if (!sites.has(siteName)) sites.set(siteName, { requests: [] });
  const site = sites.get(siteName);
  if (!site.withoutCors) context.set('Access-Control-Allow-Origin', '*');
  context.set('Cache-Control', 'no-store');
  if (name === 'silence') return new Promise((resolve) => context.res.on('close', resolve));
  if (name === 'control') return void (context.body = await control(site, context.query));
  site.requests.push(name);
  const body = isRefused(site, name) ? '' : fileOf(site, name);
  context.type = 'js';
  context.body = body ?? '';
  // As 404, a missing part would be listed among the runner's own complaints.
  context.status = body ? 200 : body === undefined ? 410 : 503;
  if (body) context.set('Cache-Control', 'max-age=3600');
}
