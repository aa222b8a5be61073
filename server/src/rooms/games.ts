import { pathToFileURL } from 'node:url';
import { roomGames, type RoomGame } from 'parlour-elements/referee';

export type Games = Map<string, RoomGame>;

/** Makes the games of the site's module known to this thread. Gives all that have rooms. */
export async function loadGames(module?: string): Promise<Games> {
  return roomGames(module && (await import(pathToFileURL(module).href)));
}
