import { isObject } from '../core/checks.js';
import type { ServedGame } from '../core/protocol/boards.js';
import { ownGames } from '../shell/contract/own-games.js';
import { addTranslation } from '../shell/text/translations.js';
import { callServer } from './server.js';

function isServedGame(game: unknown): boolean {
  return isObject(game) && typeof game.name === 'string' && isObject(game.wording);
}

/** The site's own games that a server knows. Their words are then at hand, though the page has not defined them. */
export async function fetchServedGames(server: string): Promise<ServedGame[]> {
  const { games } = await callServer<{ games: ServedGame[] }>(`${server}games`, undefined, {
    expect: (answer) => Array.isArray(answer.games) && answer.games.every(isServedGame),
  });
  for (const { name, wording } of games.filter((game) => !ownGames().has(game.name))) {
    for (const [language, texts] of Object.entries(wording)) addTranslation(language, texts, name);
  }
  return games;
}
