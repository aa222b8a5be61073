import { existsSync, readdirSync, readFileSync } from 'node:fs';

const FOLDER = 'dist/cdn';
const PATH = /^\/sites\/(\w+)\/([\w/-]+(?:\.js)?)$/;

const sites = new Map();

/** The files as a later build would have them: with other names for the parts, and one other text. */
function upgradedFile(name) {
  const hashes = readdirSync(`${FOLDER}/parts`).filter((part) => !part.includes('-'));
  const original = name.replace('parts/new', 'parts/');
  if (hashes.includes(name.slice('parts/'.length)) || !existsSync(`${FOLDER}/${original}`))
    return undefined;
  return readFileSync(`${FOLDER}/${original}`, 'utf8')
    .replace(new RegExp(hashes.join('|'), 'g'), 'new$&')
    .replace(/build-\w{8}/g, 'build-upgraded')
    .replace('How to play', 'How to play now');
}

function fileOf(site, name) {
  if (site.upgraded) return upgradedFile(name);
  return existsSync(`${FOLDER}/${name}`) ? readFileSync(`${FOLDER}/${name}`, 'utf8') : undefined;
}

/**
 * Serves the built scripts at `/sites/<any name>/`, to be cached for an hour. `control?…` there sets
 * `refused`, a pattern of the files that get 503, and `upgraded`. `silence` never answers.
 */
export async function testSites(context, next) {
  const [, siteName, name] = PATH.exec(context.path) ?? [];
  if (!name) return next();
  const site = sites.get(siteName) ?? {};
  context.set('Access-Control-Allow-Origin', '*');
  context.set('Cache-Control', 'no-store');
  if (name === 'silence') return new Promise((resolve) => context.res.on('close', resolve));
  if (name === 'control') sites.set(siteName, { ...site, ...context.query });
  const isRefused = name !== 'control' && site.refused && new RegExp(site.refused).test(name);
  const body = name === 'control' ? '' : !isRefused && fileOf(site, name);
  context.type = 'js';
  context.body = body || '';
  // As 404, a missing part would be listed among the runner's own complaints.
  context.status = isRefused ? 503 : body === undefined ? 410 : 200;
  if (body) context.set('Cache-Control', 'max-age=3600');
}
