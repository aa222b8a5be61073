import { CATALOGUE } from '../../../catalogue.js';
import { identityOf, type Options } from '../../../core/identity.js';
import type { Origin } from '../../../core/match.js';
import type { Place } from '../keys.js';

type Choices = Record<string, unknown[]>;

/** Every way to take one value for each name, the first values first. */
function combinationsOf(choices: Choices): Options[] {
  return Object.entries(choices).reduce<Options[]>(
    (all, [name, values]) =>
      all.flatMap((options) =>
        [...new Set(values)].map((value) => ({ ...options, [name]: value })),
      ),
    [{}],
  );
}

export function usualOptionsOf(game: string): Options {
  return CATALOGUE.find(({ rules }) => rules === game)?.options ?? {};
}

/** A daily game had a name for each way to spell the same options. */
export function spellingsOf(place: Place): Place[] {
  if (!place.daily) return [place];
  const options = identityOf(place.fixed, place.usual);
  const open = Object.entries(place.usual).filter(([name]) => !(name in options));
  const choices = Object.fromEntries(open.map(([name, value]) => [name, [undefined, value]]));
  return combinationsOf(choices).map((more) => ({ ...place, fixed: { ...options, ...more } }));
}

export function seriesOf({ seed, day }: Origin): string | undefined {
  return (day && seed.slice(0, seed.lastIndexOf('@'))) || undefined;
}

/**
 * A hash cannot be undone, but a game's origin tells what its page may have been: each option was
 * either not set or what the config has. `more` lists values that no config holds.
 */
export function placesOf(game: string, origin: Origin, more: Choices = {}): Place[] {
  const usual = usualOptionsOf(game);
  const config = origin.config as Options;
  const choices = Object.fromEntries(
    Object.keys(usual).map((name) => [name, [undefined, config[name]]]),
  );
  return combinationsOf({ ...choices, ...more }).flatMap((fixed) => [
    { fixed, usual },
    { fixed, usual, seed: origin.seed },
    { fixed, usual, seed: seriesOf(origin), daily: true },
  ]);
}
