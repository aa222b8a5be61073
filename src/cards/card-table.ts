import { define } from '../shell/index.js';
import { CardTable } from './element.js';

define('card-table', CardTable);

export { CardTable };
export type { CardGame, CardHelp, PileLayout, TableLayout } from './ruled/definition.js';
export type { CardActivateDetail, CardDropDetail } from './events.js';

declare global {
  interface HTMLElementTagNameMap {
    'card-table': CardTable;
  }
}
