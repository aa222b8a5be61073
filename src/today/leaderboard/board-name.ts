import { CATALOGUE, type CatalogueEntry } from '../../catalogue.js';
import { isDay } from '../../core/calendar.js';
import { ParlourError } from '../../core/errors.js';
import type { BoardName } from '../../core/protocol/boards.js';
import { readGameList } from '../game-list.js';

export interface BoardAttributes {
  game: string | undefined;
  day: string | undefined;
  seed: string | undefined;
  options: string | undefined;
}

function refuse(name: string, value: string, expected: string): never {
  throw new ParlourError(
    'bad-attribute',
    `${name}="${value.slice(0, 60)}" names no board. Expected ${expected}.`,
  );
}

/** Throws for a game or a day that does not exist. */
export function boardOf(attributes: BoardAttributes, today: string): [CatalogueEntry, BoardName] {
  const { game = 'qombi', day: written = today, seed = '', options = '' } = attributes;
  const { games, unknown } = readGameList(game, (name) =>
    CATALOGUE.find((entry) => entry.name === name),
  );
  const day = written.replace(/\b\d\b/g, '0$&');
  if (unknown.length || games[1])
    refuse('game', game, CATALOGUE.map(({ name }) => name).join(', '));
  if (!isDay(day) || day > today) refuse('day', written, 'today or a past day, such as 2027-01-05');
  return [games[0], { game: games[0].name, day, series: seed.toLowerCase(), options }];
}
