import type { CardGame } from '../cards/ruled/definition.js';
import { cardManifest } from '../cards/manifest.js';
import { cardContest } from '../cards/rules/contest.js';
import { cardRoomGame } from '../cards/rules/room-game.js';
import { isObject } from '../core/checks.js';
import type { Option, RefereedManifest } from '../core/manifest.js';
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
    wording: { en: { title: title ?? game.name } },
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
