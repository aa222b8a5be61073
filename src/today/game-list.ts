import { CATALOGUE, type CatalogueEntry } from '../catalogue.js';

const USUAL_GAMES = 'qombi marbles quimbee mines klondike freecell';

export interface GameList {
  games: CatalogueEntry[];
  unknown: string[];
}

/** Finds a game of the page's own by its tag. */
export type OwnGames = (tag: string) => CatalogueEntry | undefined;

function gameNamed(word: string, own: OwnGames): CatalogueEntry | undefined {
  const letters = word.replace(/[^a-z]/gi, '').toLowerCase();
  return (
    CATALOGUE.find(({ name }) => name === letters) ?? own(word.replace(/[^\w-]/g, '').toLowerCase())
  );
}

/** Reads the attribute `games`. A list that names no game gives the usual ones. */
export function readGameList(text?: string | null, own: OwnGames = () => undefined): GameList {
  const words = (text ?? '')
    .split(/[,;]/)
    // A space is part of "Free Cell", but stands for a comma in "qombi marbles".
    .flatMap((item) => (gameNamed(item, own) ? item : (item.match(/\S+/g) ?? [])));
  const games = [...new Set(words.flatMap((word) => gameNamed(word, own) ?? []))];
  return {
    games: games.length ? games : readGameList(USUAL_GAMES).games,
    unknown: words.filter((word) => !gameNamed(word, own)),
  };
}
