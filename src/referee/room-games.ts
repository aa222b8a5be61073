import { cardRoomGame } from '../cards/rules/room-game.js';
import { isObject } from '../core/checks.js';
import { ParlourError } from '../core/errors.js';
import type { RoomChoices, RoomGame } from '../core/seating.js';
import type { AnyRules } from '../kit/rules/define-rules.js';
import { kitSeating } from '../kit/rules/seating.js';
import { MANIFESTS } from '../manifests.js';

function kitGame(rules: AnyRules, choices?: RoomChoices): RoomGame {
  const seating = kitSeating(rules, choices);
  return {
    seating,
    think: (view, seat) => rules.seats!.computer?.(view, seat) ?? seating.movesOf(view, seat)[0],
  };
}

/** A card definition, an author's rules, or the class that `defineGame` gives. All else is passed by. */
function ownGame(value: unknown): RoomGame[] {
  if (typeof value === 'function' && 'rules' in value) {
    const { rules, options } = value as unknown as { rules: AnyRules; options: RoomChoices };
    return rules.seats ? [kitGame(rules, options)] : [];
  }
  if (!isObject(value) || !isObject(value.seats)) return [];
  return [value.deal ? cardRoomGame(value as never) : kitGame(value as never)];
}

/** The games with seats, built in and among a module's exports, by the names of their rules. */
export async function roomGames(exported?: object): Promise<Map<string, RoomGame>> {
  const own = Object.values(exported ?? {}).flatMap(ownGame);
  if (exported && !own.length) {
    throw new ParlourError('bad-game', 'The module exports no game that has `seats`.');
  }
  const builtIn = await Promise.all(MANIFESTS.flatMap((manifest) => manifest.room?.() ?? []));
  return new Map([...builtIn, ...own].map((game) => [game.seating.rules.game, game]));
}
