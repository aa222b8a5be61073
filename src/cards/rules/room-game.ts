import type { RoomGame } from '../../core/seating.js';
import { cardSeating } from './seating.js';
import { Table, type CardGameRules, type CardMove, type CardState } from './table-rules.js';

export function cardRoomGame(game: CardGameRules): RoomGame {
  const seating = cardSeating(game);
  const think = (view: CardState, seat: number): CardMove =>
    game.seats!.computer?.(new Table(view), seat) ?? seating.movesOf(view, seat)[0];
  return { seating, think };
}
