import { define } from '../shell/define.js';
import { QombiElement } from './element.js';

define('qombi-game', QombiElement);

export { QombiElement };

declare global {
  interface HTMLElementTagNameMap {
    'qombi-game': QombiElement;
  }
}
