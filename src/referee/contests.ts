import { jsonCopy, quote } from '../core/checks.js';
import type { ContestGame } from '../core/contest.js';
import { ParlourError, refuseConfig } from '../core/errors.js';
import type { Options } from '../core/identity.js';
import type { RefereedManifest } from '../core/manifest.js';
import type { DeskGame } from '../core/protocol/desk.js';
import { allManifests, manifestNamed } from '../daily/daily-game.js';

/** With one deal in five proved winnable, so many all fail once in a billion contests. */
const MOST_DEALS = 100;

export interface Deal {
  /** The game's one true name. */
  game: string;
  rulesVersion: number;
  config: unknown;
  seed: string;
}

/** A seed that nobody can guess, and that draws from a cryptographic stream. */
export function secretSeed(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(32))];
  return `chacha20:${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

export async function contestOf(manifest: RefereedManifest): Promise<ContestGame> {
  if (manifest.contest) return manifest.contest();
  const advice = 'A game of your own needs `seats.view`.';
  throw new ParlourError('bad-game', `${manifest.title} cannot be a contest. ${advice}`);
}

function checkOptions({ title }: RefereedManifest, contest: ContestGame, options: Options): void {
  const { choices } = contest.seating;
  for (const [name, value] of Object.entries(options)) {
    if (!contest.options.includes(name)) {
      const known = contest.options.join(', ') || 'none';
      refuseConfig(`A contest of ${title} has no option ${quote(name)}. It has ${known}.`);
    }
    if (choices[name]?.includes(value as never) === false)
      refuseConfig(`${name} is one of ${choices[name].join(', ')}, not ${quote(value)}.`);
  }
}

/** Makes the game that all entrants get. It may take seconds. */
export async function dealContest(game: string, options: Options, day: string): Promise<Deal> {
  const manifest = await manifestNamed(game);
  const [{ rules, measure }, contest] = [manifest, await contestOf(manifest)];
  checkOptions(manifest, contest, options);
  for (let count = 0; count < MOST_DEALS; count++) {
    const seed = secretSeed();
    const config = jsonCopy(await (contest.config ?? manifest.daily)(options, seed, day));
    const state = rules.start(config, seed);
    if (measure.isHelped(state)) refuseConfig('These options give help, which a contest has not.');
    if (contest.isWinnable?.(state) ?? true)
      return { game: manifest.name, rulesVersion: rules.version, config, seed };
  }
  return refuseConfig('No deal was found that can be won with these options.');
}

async function deskGameOf(manifest: RefereedManifest): Promise<DeskGame> {
  const { name, title, options, usual } = manifest;
  const names = (await manifest.contest?.())?.options.filter((option) => options[option]);
  const contestOptions = names?.map((option) => ({
    ...options[option],
    name: option,
    usual: usual[option],
  }));
  return { name, title, contestOptions, unit: manifest.wording?.en.unit };
}

export async function deskGames(): Promise<DeskGame[]> {
  return Promise.all((await allManifests()).map(deskGameOf));
}
