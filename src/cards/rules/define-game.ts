import { isObject } from '../../core/checks.js';
import { checkChoice, checkRange } from '../../core/config.js';
import { refuseConfig } from '../../core/errors.js';
import { tableRules, type CardGameRules, type CardRules } from './table-rules.js';

/** Turns a definition into rules that `verify` takes. Each game also accepts `{ type: 'resign' }`. */
export function defineCardGame<Data>(game: CardGameRules<Data>): CardRules<Data> {
  const rules = tableRules(game);
  return {
    ...rules,
    start(config = {}, seed = '') {
      if (!isObject(config)) refuseConfig('A config is an object.');
      for (const [name, option] of Object.entries(game.options ?? {})) {
        if ('least' in option) checkRange(name, config[name], option.least, option.most);
        else checkChoice(name, config[name], option);
      }
      return rules.start(config, seed);
    },
  };
}
