import { dayAt, isDay } from '../../core/calendar.js';
import { ParlourError } from '../../core/errors.js';
import type { GameContext } from '../contract/context.js';
import type { Game } from '../contract/game.js';
import type { Place } from '../storage/keys.js';
import { Daily } from './daily.js';
import { findInvitation, invitationTo } from './invitation.js';
import { dropLink, type SharedGame } from './link.js';
import { messages } from './messages.js';
import type { Challenge, Occasion } from './occasion.js';
import { featOf } from '../../core/manifest.js';
import { recalled } from './friends-marks.js';

type Hosted = Pick<Game, 'rules' | 'config' | 'measure' | 'allowsRetries' | 'isAlwaysDaily'>;

export interface OccasionAttributes {
  seed: string | undefined;
  daily: boolean | string;
  day?: string;
  persist?: boolean;
}

/** Another day's game in its place might cost the player that day's first attempt, so a bad date shows none. */
function checkedDay(context: GameContext, wanted: string, timeZone?: string): string {
  const day = wanted.replace(/\b\d\b/g, '0$&');
  const problem = !isDay(day) ? 'noSuchDay' : day > dayAt(Date.now(), timeZone) && 'futureDay';
  if (!problem) return day;
  throw new ParlourError('bad-attribute', context.translator(messages)(problem, { day: wanted }));
}

function challengeOf(context: GameContext, game: Hosted, tag: string, link: SharedGame): Challenge {
  const { toBeat: value } = link;
  return {
    get toBeat() {
      return value === undefined ? value : { unit: featOf(game, context.match.state).unit, value };
    },
    isHelped: !!link.helped,
    drop: () => dropLink(context.host, tag),
  };
}

/** A friend's link comes before the daily game, but the host's `day` or `seed` before a link. */
export async function findOccasion(
  context: GameContext,
  game: Hosted,
  tag: string,
  place: Place,
  { daily: given, day: wanted, persist }: OccasionAttributes,
): Promise<Occasion | undefined> {
  const daily = given || game.isAlwaysDaily;
  const timeZone = typeof daily === 'string' ? daily : undefined;
  const { allowsRetries } = game;
  if (wanted && !daily) context.complain(`day="${wanted}" is ignored without daily.`);
  const day = daily && wanted ? checkedDay(context, wanted, timeZone) : undefined;
  const own = daily ? new Daily(context, place, { timeZone, day, allowsRetries }) : undefined;
  const found = await findInvitation(context, game, tag);
  const link = persist ? recalled(found, game.rules.game, own?.day) : found;
  if (!link) return own;
  const challenge = challengeOf(context, game, tag, link);
  const linkedDay = link.day ?? (link.seed === own?.request().seed ? own.day : undefined);
  if (day && linkedDay !== day) return own;
  if (!linkedDay) {
    return invitationTo(context, { ...link, seed: (!daily && place.seed) || link.seed }, challenge);
  }
  const isOwnDay = linkedDay === own?.day;
  const options = { timeZone, allowsRetries, challenge, isDetour: !isOwnDay };
  return new Daily(context, place, { ...options, day: isOwnDay ? day : linkedDay });
}
