import { ParlourError } from '../core/errors.js';
import type { ServedGame } from '../core/protocol/boards.js';
import type { RoomGame } from '../core/seating.js';
import { allManifests, ownManifests } from '../daily/daily-game.js';
import { manifestOfOwn } from '../daily/own-manifest.js';

/** Makes the games among a module's exports known by their names. A class outranks its bare rules. */
export function addOwnGames(exported: object): void {
  const isClass = (value: unknown): number => Number(typeof value === 'function');
  const own = Object.values(exported)
    .sort((one, other) => isClass(one) - isClass(other))
    .flatMap((value) => manifestOfOwn(value) ?? []);
  if (!own.length) throw new ParlourError('bad-game', 'The module exports no game.');
  for (const manifest of own) ownManifests.set(manifest.rules.game, manifest);
}

/** The games with seats, built in and among a module's exports, by the names of their rules. */
export async function roomGames(exported?: object): Promise<Map<string, RoomGame>> {
  if (exported) addOwnGames(exported);
  const games = await Promise.all((await allManifests()).flatMap(({ room }) => room?.() ?? []));
  return new Map(games.map((game) => [game.seating.rules.game, game]));
}

export function servedGames(): ServedGame[] {
  return [...ownManifests.values()].map(
    ({ name, title, tag, rules, particulars, wording = {} }) => ({
      ...{ name, title, tag, wording },
      ...{ rules: rules.game, ignored: particulars?.ignored },
    }),
  );
}
