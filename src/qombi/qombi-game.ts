import { define } from '../shell/index.js';
import { QombiElement } from './element.js';

define('qombi-game', QombiElement);

export { QombiElement };

declare global {
  interface HTMLElementTagNameMap {
    'qombi-game': QombiElement;
  }
}
