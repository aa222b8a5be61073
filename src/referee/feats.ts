import { heartsFeat } from '../cards/rules/hearts/rating.js';
import { klondikeFeat } from '../cards/rules/klondike.js';
import { memoryFeat } from '../cards/rules/memory.js';
import { movesFeat } from '../cards/rules/par.js';
import { Table, type CardState } from '../cards/rules/table-rules.js';
import type { Feat } from '../core/rating.js';
import { minesFeat } from '../lumine/rules/right/rating.js';
import type { LumineRightState } from '../lumine/rules/right/types.js';
import { marblesFeat } from '../marbles/rules/rating.js';
import type { MarblesState } from '../marbles/rules/types.js';
import type { QombiState } from '../qombi/rules/types.js';
import type { QuimbeeState } from '../quimbee/rules/types.js';

/** How a game's end is ranked. */
export interface Measure<State = never> {
  isHelped(state: State): boolean;
  /** Default: the score, as points. */
  feat?(state: State): Feat;
  /** Whether a lost game has a feat that can be compared. */
  ranksLoss?(state: State): boolean;
}

function cardMeasure<Data>(featOf: (table: Table<Data>) => Feat): Measure<CardState<Data>> {
  return { isHelped: ({ helped }) => !!helped, feat: (state) => featOf(new Table(state)) };
}

/** By the names in the catalogue. */
export const MEASURES: Record<string, Measure> = {
  qombi: { isHelped: ({ learn }: QombiState) => learn },
  quimbee: {
    isHelped: ({ coach, players }: QuimbeeState) => coach || players.every(({ bot }) => bot),
  },
  blocks: { isHelped: () => false },
  mines: { isHelped: ({ hints }: LumineRightState) => hints > 0, feat: minesFeat },
  marbles: {
    isHelped: ({ helped, difficulty }: MarblesState) => helped || difficulty === 'training',
    feat: marblesFeat,
  },
  klondike: cardMeasure(klondikeFeat),
  freecell: cardMeasure(movesFeat),
  spider: cardMeasure(movesFeat),
  hearts: { ...cardMeasure(heartsFeat), ranksLoss: ({ resigned }: CardState) => !resigned },
  pyramid: cardMeasure(movesFeat),
  tripeaks: { isHelped: ({ helped }: CardState) => !!helped },
  memory: cardMeasure(memoryFeat),
};
