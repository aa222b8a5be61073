import { define } from '../shell/index.js';
import { QuimbeeTable } from './element.js';

define('quimbee-table', QuimbeeTable);

export { QuimbeeTable };

declare global {
  interface HTMLElementTagNameMap {
    'quimbee-table': QuimbeeTable;
  }
}
