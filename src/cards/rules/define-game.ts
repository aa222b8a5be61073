import { isIntegerIn, isObject, quote } from '../../core/checks.js';
import { refuseConfig } from '../../core/errors.js';
import { tableRules, type CardGameRules, type CardRules, type GameOption } from './table-rules.js';

function checkOption(name: string, option: GameOption, value: unknown): void {
  if (value === undefined) return;
  if ('least' in option) {
    if (isIntegerIn(value, option.least, option.most)) return;
    refuseConfig(`${name} is ${quote(value)}, not from ${option.least} to ${option.most}.`);
  }
  if (option.some((choice) => choice === value)) return;
  refuseConfig(`${name} is ${quote(value)}, not one of ${option.join(', ')}.`);
}

/** Turns a definition into rules that `verify` takes. Each game also accepts `{ type: 'resign' }`. */
export function defineCardGame<Data>(game: CardGameRules<Data>): CardRules<Data> {
  const rules = tableRules(game);
  return {
    ...rules,
    start(config = {}, seed = '') {
      if (!isObject(config)) refuseConfig('A config is an object.');
      for (const [name, option] of Object.entries(game.options ?? {})) {
        checkOption(name, option, config[name]);
      }
      return rules.start(config, seed);
    },
  };
}
