import type { RoomGame } from '../../core/seating.js';
import { quimbeeSeating } from '../rules/seating.js';
import type { QuimbeeState } from '../rules/types.js';
import { easyMove, normalMove } from './bots.js';

export const roomGame: RoomGame = {
  seating: quimbeeSeating,
  async think(view: QuimbeeState, _seat, { computer }) {
    if (computer === 'expert') return (await import('./expert.js')).bestQuimbeeMove(view);
    return computer === 'easy' ? easyMove(view) : normalMove(view);
  },
};
