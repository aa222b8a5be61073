import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { tsImport } from 'tsx/esm/api';
import { findFiles } from '../files.mjs';
import { ROOT } from '../run.mjs';
import { translationTemplate } from './wordpress-texts.mjs';
import { manifestElements } from './manifest-elements.mjs';

const { fieldsOf, usualGames } = await tsImport(
  '../../integrations/editors/fields.ts',
  import.meta.url,
);
const { DAILY_GAMES, GAMES, GAMES_PAGE, LEADERBOARD } = await tsImport(
  '../../integrations/editors/offers.ts',
  import.meta.url,
);
const { FIRST_LOADS } = await tsImport('../../src/catalogue.ts', import.meta.url);

const TRANSLATED_KEYS = ['title', 'label', 'help'];

function filesOf(folder, target) {
  return findFiles(folder, /\.(js|json|php|css|html|txt)$/).map((path) => [
    target + path.slice(folder.length),
    readFileSync(join(ROOT, path)),
  ]);
}

/** The attributes that the plugin lets through, by tag, the names that a shortcode takes, and the first loads. */
function catalogue() {
  const emptyTable = { name: 'none', tag: 'card-table', attributes: { game: 'none' } };
  return {
    loads: FIRST_LOADS,
    elements: Object.fromEntries(
      manifestElements()
        .filter(({ tagName }) => tagName !== 'parlour-desk')
        .map(({ tagName, attributes }) => [tagName, attributes.map(({ name }) => name)]),
    ),
    games: Object.fromEntries(
      [GAMES_PAGE, LEADERBOARD, ...GAMES, emptyTable].map(({ name, tag, attributes }) => [
        name,
        [tag, attributes],
      ]),
    ),
  };
}

function attributesOf({ tag }) {
  return manifestElements().find(({ tagName }) => tagName === tag).attributes;
}

/** The server comes from the plugin's settings. */
function withFields(offer) {
  const fields = fieldsOf(offer, attributesOf(offer));
  return { ...offer, fields: fields.filter(({ attribute }) => attribute !== 'server') };
}

function phpString(text) {
  return `'${text.replace(/['\\]/g, '\\$&')}'`;
}

function phpValue(value, key) {
  if (TRANSLATED_KEYS.includes(key)) return `__( ${phpString(value)}, 'parlour' )`;
  if (typeof value === 'string') return phpString(value);
  if (typeof value !== 'object') return String(value);
  const items = Array.isArray(value)
    ? value.map((item) => phpValue(item))
    : Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .map(([name, item]) => `${phpString(name)} => ${phpValue(item, name)}`);
  return `array(\n${items.join(',\n')} )`;
}

/** What the block editor offers. It is PHP, not JSON, so that translation tools find its texts. */
function offersFile() {
  const offers = {
    games: GAMES.map(withFields),
    gamesPage: withFields(GAMES_PAGE),
    leaderboard: withFields(LEADERBOARD),
    dailyGames: DAILY_GAMES,
    usualGames: usualGames(attributesOf(GAMES_PAGE)),
  };
  return `<?php\ndefined( 'ABSPATH' ) || exit;\n\nreturn ${phpValue(offers)};\n`;
}

function writeZip() {
  const sources = [
    ...filesOf('integrations/wordpress/parlour', 'parlour'),
    ['parlour/offers.php', Buffer.from(offersFile())],
  ];
  const files = [
    ...sources,
    ...filesOf('dist/cdn', 'parlour/scripts'),
    ['parlour/catalogue.json', strToU8(JSON.stringify(catalogue()))],
    ['parlour/languages/parlour.pot', translationTemplate(sources)],
  ];
  writeFileSync(join(ROOT, 'dist/parlour-wordpress.zip'), zipSync(Object.fromEntries(files)));
}

/** Writes the ZIP that WordPress installs, with the scripts inside and without their maps. */
export function wordPressPlugin() {
  return { name: 'wordpress-plugin', writeBundle: writeZip };
}
