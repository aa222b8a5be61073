import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { findFiles } from '../../scripts/files.mjs';

/** The English messages under a folder of `src/`, by `table.key`. */
export async function englishMessages(folder) {
  const paths = findFiles(`src/${folder}`, /\.ts$/).filter((path) =>
    / = messageTable\(/.test(readFileSync(path, 'utf8')),
  );
  const messages = {};
  for (const path of paths) {
    const tables = Object.values(await import(pathToFileURL(path))).filter(
      (value) => value?.texts && value.name,
    );
    if (!tables.length) throw new Error(`${path} does not export its message table.`);
    for (const { name, texts } of tables) {
      for (const [key, message] of Object.entries(texts)) messages[`${name}.${key}`] = message;
    }
  }
  return messages;
}
