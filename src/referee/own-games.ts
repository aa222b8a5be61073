import type { CardGame } from '../cards/ruled/definition.js';
import { cardManifest } from '../cards/manifest.js';
import { cardContest } from '../cards/rules/contest.js';
import { cardRoomGame } from '../cards/rules/room-game.js';
import { isObject } from '../core/checks.js';
import { ParlourError } from '../core/errors.js';
import type { Option, RefereedManifest } from '../core/manifest.js';
import type { RoomGame } from '../core/seating.js';
import { allManifests, ownManifests } from '../daily/daily-game.js';
import type { AnyDefinition } from '../kit/definition.js';
import { refereedManifest } from '../kit/refereed-manifest.js';

function cardOptionsOf({
  options = {},
  seats,
  texts = {} as never,
}: CardGame): Record<string, Option> {
  const word = (key: string, otherwise = key): string =>
    typeof texts[key] === 'string' ? texts[key] : otherwise;
  const described = Object.entries({ ...options, ...seats?.options }).map(([name, option]) => {
    if ('least' in option) return [name, { label: word(name), range: [option.least, option.most] }];
    const labels = option.map((value) => [value, word(`${name}-${value}`, `${value}`)]);
    return [name, { label: word(name), values: Object.fromEntries(labels) }];
  });
  return Object.fromEntries(described);
}

function cardGameManifest(game: CardGame): RefereedManifest {
  const title = game.texts?.title;
  return {
    ...cardManifest(game, typeof title === 'string' ? title : game.name),
    options: cardOptionsOf(game),
    particulars: { ignored: ['deal'] },
    room: game.seats && (async () => cardRoomGame(game)),
    contest: async () => cardContest(game),
  };
}

/** Of the class that `defineGame` gives, a card definition, or an author's rules. Undefined for all else. */
export function manifestOfOwn(value: unknown): RefereedManifest | undefined {
  if (typeof value === 'function' && 'definition' in value)
    return refereedManifest(value.definition as AnyDefinition);
  if (!isObject(value)) return undefined;
  if (typeof value.deal === 'function') return cardGameManifest(value as never);
  if (typeof value.legalMoves !== 'function') return undefined;
  return refereedManifest({ tag: value.game, rules: value, texts: { title: value.game } } as never);
}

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
