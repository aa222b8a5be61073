import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { findFiles } from '../files.mjs';
import { ROOT } from '../run.mjs';
import { CATALOGUE, ELEMENTS } from './elements.mjs';
import { manifestElements } from './manifest-elements.mjs';

function filesOf(folder, target) {
  return findFiles(folder, /\.(js|json|php|css|html|txt)$/).map((path) => [
    target + path.slice(folder.length),
    readFileSync(join(ROOT, path)),
  ]);
}

/** The attributes that the plugin lets through, by tag. */
function allowList() {
  const describe = ({ name, description, kinds, choices }) => [
    name,
    { description, kinds, choices },
  ];
  return Object.fromEntries(
    manifestElements().map(({ tagName, attributes }) => [
      tagName,
      Object.fromEntries(attributes.map(describe)),
    ]),
  );
}

function catalogue() {
  const free = ['sandbox', 'none'].map((name) => ({
    name,
    tag: 'card-table',
    attributes: { game: name },
  }));
  return {
    elements: allowList(),
    titles: Object.fromEntries(Object.entries(ELEMENTS).map(([tag, { title }]) => [tag, title])),
    games: Object.fromEntries(
      [...CATALOGUE, ...free].map(({ name, tag, attributes }) => [name, [tag, attributes]]),
    ),
  };
}

/** Writes the ZIP that WordPress installs, with the scripts inside. */
export function writeWordPressPlugin() {
  const files = [
    ...filesOf('integrations/wordpress/parlour', 'parlour'),
    ...filesOf('dist/cdn', 'parlour/scripts'),
    ['parlour/catalogue.json', strToU8(JSON.stringify(catalogue()))],
  ];
  writeFileSync(join(ROOT, 'dist/parlour-wordpress.zip'), zipSync(Object.fromEntries(files)));
}
