import { CATALOGUE, type CatalogueEntry } from '../catalogue.js';

const USUAL_GAMES = 'qombi marbles quimbee mines klondike freecell';

export interface GameList {
  games: CatalogueEntry[];
  unknown: string[];
}

function gameNamed(word: string): CatalogueEntry | undefined {
  const letters = word.replace(/[^a-z]/gi, '').toLowerCase();
  return CATALOGUE.find(({ name }) => name === letters);
}

/** Reads the attribute `games`. A list that names no game gives the usual ones. */
export function readGameList(text?: string | null): GameList {
  const words = (text ?? '')
    .split(/[,;]/)
    // A space is part of "Free Cell", but stands for a comma in "qombi marbles".
    .flatMap((item) => (gameNamed(item) ? item : (item.match(/\S+/g) ?? [])));
  const games = [...new Set(words.flatMap((word) => gameNamed(word) ?? []))];
  return {
    games: games.length ? games : readGameList(USUAL_GAMES).games,
    unknown: words.filter((word) => !gameNamed(word)),
  };
}
