import type { GameContext } from '../contract/context.js';
import type { Game } from '../contract/game.js';
import type { Place } from '../storage/keys.js';
import { Daily } from './daily.js';
import { findInvitation, invitationTo } from './invitation.js';
import type { Occasion } from './occasion.js';

/** A friend's link comes before the daily game, unless it is a link to that. */
export async function findOccasion(
  context: GameContext,
  game: Pick<Game, 'rules' | 'config'>,
  tag: string,
  place: Place,
  dailyOption: boolean | string,
): Promise<Occasion | undefined> {
  const daily = dailyOption ? new Daily(context, place, dailyOption) : undefined;
  const shared = await findInvitation(context, game, tag);
  if (!shared || shared.seed === daily?.request().seed) return daily;
  // A seed that the host has fixed binds the player, also against a link.
  return invitationTo(context, { ...shared, seed: (!daily && place.seed) || shared.seed });
}
