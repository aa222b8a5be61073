import { define } from '../shell/define.js';
import { LumineSweeper } from './element.js';

define('lumine-sweeper', LumineSweeper);

export { LumineSweeper };

declare global {
  interface HTMLElementTagNameMap {
    'lumine-sweeper': LumineSweeper;
  }
}
