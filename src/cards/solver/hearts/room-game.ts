import type { RoomGame } from '../../../core/seating.js';
import { heartsRules } from '../../rules/hearts/hearts.js';
import { cardRoomGame } from '../../rules/room-game.js';
import { Table, type CardGameRules, type CardState } from '../../rules/table-rules.js';
import { expertMove } from './fair-play.js';

const { seating, think } = cardRoomGame(heartsRules as CardGameRules);

export const roomGame: RoomGame = {
  seating,
  think: (view: CardState<never>, seat, options) =>
    options.opponents === 'expert' ? expertMove(new Table(view), seat) : think(view, seat, options),
};
