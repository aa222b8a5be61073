import { isDay } from '../../core/calendar.js';
import { ParlourError } from '../../core/errors.js';
import type { BoardName } from '../../core/protocol/boards.js';
import { readGameList } from '../game-list.js';

/** A game that has boards. */
export interface BoardGame {
  name: string;
  title: string;
}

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

/** Undefined unless the attribute names exactly one of these. */
export function gameNamed(known: BoardGame[], text = 'qombi'): BoardGame | undefined {
  const { games, unknown } = readGameList(text, (name) => known.find((game) => game.name === name));
  return unknown.length || games[1] ? undefined : games[0];
}

/** Throws for a game or a day that does not exist. */
export function boardOf(
  attributes: BoardAttributes,
  known: BoardGame[],
  today: string,
): [BoardGame, BoardName] {
  const { day: written = today, seed = '', options = '' } = attributes;
  const [game, day] = [gameNamed(known, attributes.game), written.replace(/\b\d\b/g, '0$&')];
  if (!game) refuse('game', attributes.game!, known.map(({ name }) => name).join(', '));
  if (!isDay(day) || day > today) refuse('day', written, 'today or a past day, such as 2027-01-05');
  return [game, { game: game.name, day, series: seed.toLowerCase(), options }];
}
