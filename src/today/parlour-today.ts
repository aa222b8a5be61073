import { define } from '../shell/index.js';
import { TodayElement } from './element.js';

define('parlour-today', TodayElement);

export { TodayElement };

declare global {
  interface HTMLElementTagNameMap {
    'parlour-today': TodayElement;
  }
}
