import type { Seated } from '../../shell/index.js';
import { cardSeating } from '../rules/seating.js';
import { valueLabel } from './labels.js';
import type { RuledView } from './model.js';

export function seated(game: RuledView): Seated {
  return {
    seating: cardSeating(game.definition),
    label: (option, value) =>
      value === undefined ? game.word(option) : valueLabel(game, option, value),
    announcesTurns: !!game.definition.status,
  };
}
