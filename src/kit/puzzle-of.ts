import { messageOf, ParlourError } from '../core/errors.js';
import { identityOf, pickOptions } from '../core/identity.js';
import { download } from '../shell/index.js';
import { CALENDAR_LIMITS, readCalendar, type Puzzle } from './formats/calendar.js';
import { messages } from './messages.js';
import type { Config } from './options.js';
import type { KitView } from './view/model.js';

interface Wanted {
  url: string;
  seed: string;
  day: string;
  /** The day's config without a calendar. */
  seeded: Config;
}

function refuseDay({ context }: KitView, day: string): never {
  const date = new Date(day).toLocaleDateString(context.language, {
    dateStyle: 'long',
    timeZone: 'UTC',
  });
  throw new ParlourError('no-puzzle', context.translator(messages)('noPuzzle', { day: date }));
}

/**
 * The config of a day in an editor's calendar. Its member `puzzles` has the host's options, which
 * name the board on a server even where the row overrules them.
 */
export async function puzzleOf(game: KitView, { url, seed, day, seeded }: Wanted): Promise<Config> {
  const { definition, rules, context } = game;
  const puzzles = identityOf(pickOptions(context.host, Object.keys(definition.options ?? {})));
  const bytes = await download(url, CALENDAR_LIMITS.bytes);
  let puzzle: Puzzle | undefined;
  try {
    puzzle = readCalendar(bytes, definition).get(day);
    if (puzzle) rules.start({ ...seeded, ...puzzle.config }, seed);
  } catch (error) {
    const place = puzzle && (puzzle.line ? `Line ${puzzle.line}: ` : `${day}: `);
    throw new ParlourError('bad-puzzles', `${url}: ${place ?? ''}${messageOf(error)}`);
  }
  if (!puzzle && !definition.puzzles?.orSeeded) refuseDay(game, day);
  return { ...seeded, ...puzzle?.config, puzzles } as object as Config;
}
