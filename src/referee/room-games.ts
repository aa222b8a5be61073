import { heartsRules } from '../cards/rules/hearts/hearts.js';
import { moveWith, type HeartsTable } from '../cards/rules/hearts/seats.js';
import { cardSeating } from '../cards/rules/seating.js';
import {
  Table,
  type CardGameRules,
  type CardMove,
  type CardState,
} from '../cards/rules/table-rules.js';
import { isObject } from '../core/checks.js';
import { ParlourError } from '../core/errors.js';
import { finishJob } from '../core/job.js';
import type { AnyMove } from '../core/rules.js';
import type { RoomChoices, RoomOptions, Seating } from '../core/seating.js';
import type { AnyRules } from '../kit/rules/define-rules.js';
import { kitSeating } from '../kit/rules/seating.js';
import { quimbeeSeating } from '../quimbee/rules/seating.js';
import type { QuimbeeState } from '../quimbee/rules/types.js';

/** A game that a server can hold in a room. */
export interface RoomGame {
  seating: Seating;
  /** A computer player's move, from what its seat sees. It may take long. */
  think(view: unknown, seat: number, options: RoomOptions): AnyMove | Promise<AnyMove>;
}

function cardGame(game: CardGameRules): RoomGame {
  const seating = cardSeating(game);
  const think = (view: CardState, seat: number): CardMove =>
    game.seats!.computer?.(new Table(view), seat) ?? seating.movesOf(view, seat)[0];
  return { seating, think };
}

function kitGame(rules: AnyRules, choices?: RoomChoices): RoomGame {
  const seating = kitSeating(rules, choices);
  return {
    seating,
    think: (view, seat) => rules.seats!.computer?.(view, seat) ?? seating.movesOf(view, seat)[0],
  };
}

async function expertCard(table: HeartsTable, seat: number): Promise<CardMove> {
  const { job } = await import('../cards/solver/hearts/expert.js');
  const { cardOf, knowledgeOf } = await import('../cards/solver/hearts/knowledge.js');
  return moveWith(table, seat, finishJob(job(knowledgeOf(table, seat))).map(cardOf));
}

function hearts(): RoomGame {
  const { seating, think } = cardGame(heartsRules as CardGameRules);
  return {
    seating,
    think: (view: CardState<never>, seat, options) =>
      options.opponents === 'expert'
        ? expertCard(new Table(view), seat)
        : think(view, seat, options),
  };
}

function quimbee(): RoomGame {
  return {
    seating: quimbeeSeating,
    async think(view: QuimbeeState, _seat, { computer }) {
      if (computer === 'expert')
        return (await import('../quimbee/solver/expert.js')).bestQuimbeeMove(view);
      const { easyMove, normalMove } = await import('../quimbee/solver/bots.js');
      return computer === 'easy' ? easyMove(view) : normalMove(view);
    },
  };
}

/** A card definition, an author's rules, or the class that `defineGame` gives. All else is passed by. */
function ownGame(value: unknown): RoomGame[] {
  if (typeof value === 'function' && 'rules' in value) {
    const { rules, options } = value as unknown as { rules: AnyRules; options: RoomChoices };
    return rules.seats ? [kitGame(rules, options)] : [];
  }
  if (!isObject(value) || !isObject(value.seats)) return [];
  return [value.deal ? cardGame(value as never) : kitGame(value as never)];
}

/** Quimbee, Hearts, and the games with seats among a module's exports, by the names of their rules. */
export function roomGames(exported?: object): Map<string, RoomGame> {
  const own = Object.values(exported ?? {}).flatMap(ownGame);
  if (exported && !own.length) {
    throw new ParlourError('bad-game', 'The module exports no game that has `seats`.');
  }
  return new Map([quimbee(), hearts(), ...own].map((game) => [game.seating.rules.game, game]));
}
