import { define } from '../shell/index.js';
import { DeskElement } from './element.js';

define('parlour-desk', DeskElement);

export { DeskElement };

declare global {
  interface HTMLElementTagNameMap {
    'parlour-desk': DeskElement;
  }
}
