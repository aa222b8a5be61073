import { pathToFileURL } from 'node:url';
import { roomGames, type RoomGame } from 'parlour-elements/referee';

export type Games = Map<string, RoomGame>;

const loaded = new Map<string | undefined, Games>();

/** The built-in games, and those of the site's module. Each thread loads them for itself. */
export async function loadGames(module?: string): Promise<Games> {
  if (!loaded.has(module)) {
    loaded.set(module, await roomGames(module && (await import(pathToFileURL(module).href))));
  }
  return loaded.get(module)!;
}
