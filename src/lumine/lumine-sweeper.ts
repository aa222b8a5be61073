import { define } from '../shell/index.js';
import { LumineSweeper } from './element.js';

define('lumine-sweeper', LumineSweeper);

export { LumineSweeper };

declare global {
  interface HTMLElementTagNameMap {
    'lumine-sweeper': LumineSweeper;
  }
}
