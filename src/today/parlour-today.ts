import { define } from '../shell/index.js';
import { TodayElement } from './element.js';

define('parlour-today', TodayElement);

export type { OpenDetail } from './reports.js';
export { TodayElement };

declare global {
  interface HTMLElementTagNameMap {
    'parlour-today': TodayElement;
  }
}
