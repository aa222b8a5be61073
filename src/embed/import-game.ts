import { scriptFolder } from './script-folder.js';
import { scriptFor } from './scripts.js';

const folder = scriptFolder();
let failures = 0;

/** Fetches a game's own script. A browser may remember a failed import, so each try has a new address. */
export async function importGame(game: Element): Promise<void> {
  const file = `${scriptFor(game.localName, game)}.js${failures ? `?try=${failures}` : ''}`;
  try {
    await import(/* @vite-ignore */ `${folder}${file}`);
  } catch (error) {
    failures++;
    throw error;
  }
}
