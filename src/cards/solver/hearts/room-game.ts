import { finishJob } from '../../../core/job.js';
import type { RoomGame } from '../../../core/seating.js';
import { heartsRules } from '../../rules/hearts/hearts.js';
import { moveWith, type HeartsTable } from '../../rules/hearts/seats.js';
import { cardRoomGame } from '../../rules/room-game.js';
import {
  Table,
  type CardGameRules,
  type CardMove,
  type CardState,
} from '../../rules/table-rules.js';
import { job } from './expert.js';
import { cardOf, knowledgeOf } from './knowledge.js';

const { seating, think } = cardRoomGame(heartsRules as CardGameRules);

function expertCard(table: HeartsTable, seat: number): CardMove {
  return moveWith(table, seat, finishJob(job(knowledgeOf(table, seat))).map(cardOf));
}

export const roomGame: RoomGame = {
  seating,
  think: (view: CardState<never>, seat, options) =>
    options.opponents === 'expert' ? expertCard(new Table(view), seat) : think(view, seat, options),
};
