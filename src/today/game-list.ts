const USUAL_GAMES = 'qombi marbles quimbee mines klondike freecell';

/** Reads the attribute `games`. `find` knows a game by its name. A list that names none gives the usual ones. */
export function readGameList<Game>(
  text: string | null | undefined,
  find: (name: string) => Game | undefined,
): { games: Game[]; unknown: string[] } {
  // The name of a game of the page's own is its tag.
  const gameNamed = (word: string): Game | undefined =>
    find(word.replace(/[^a-z]/gi, '').toLowerCase()) ??
    find(word.replace(/[^\w-]/g, '').toLowerCase());
  const words = (text ?? '')
    .split(/[,;]/)
    // A space is part of "Free Cell", but stands for a comma in "qombi marbles".
    .flatMap((item) => (gameNamed(item) ? item : (item.match(/\S+/g) ?? [])));
  const games = [...new Set(words.flatMap((word) => gameNamed(word) ?? []))];
  return {
    games: games.length ? games : readGameList(USUAL_GAMES, find).games,
    unknown: words.filter((word) => !gameNamed(word)),
  };
}
