import type { Translation } from '../shell/index.js';

/** The same texts under the name of each of several games. */
export function sharedBy(games: string[], texts: Translation): Translation {
  return Object.fromEntries(
    games.flatMap((game) => Object.entries(texts).map(([key, text]) => [`${game}.${key}`, text])),
  );
}
