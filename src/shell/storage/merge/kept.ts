import { isEndingOf, pruneKeptGames, type Days, type KeptGame } from '../days.js';
import { rankedVersion, sorted, type Kind } from './kind.js';

/** The game of one day. Of those that several devices have played, it is the one whose attempt stands. */
export const keptGame: Kind<KeptGame> = {
  async read(documents, group) {
    const game = await documents.get<KeptGame>(group);
    return game ? { [`${game.snapshot.id}/${game.date}`]: game } : {};
  },
  async write(documents, group, contents) {
    const games = sorted(contents).map(([, game]) => game);
    if (!games.length) return documents.delete(group);
    const [name, day] = group.slice('kept-'.length).split('/');
    const attempt = games.length > 1 ? (await documents.get<Days>(name))?.[day] : undefined;
    const own = games.find(({ snapshot, date }) => isEndingOf(attempt, snapshot.id, date));
    documents.set(group, own ?? games[0]);
    await pruneKeptGames(documents, name);
  },
  versionOf: (game, previous) => rankedVersion(game, previous),
  hidden: (known, found) => (Object.keys(found).length ? Object.keys(known) : []),
};
