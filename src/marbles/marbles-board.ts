import { define } from '../shell/index.js';
import { MarblesBoard } from './element.js';

define('marbles-board', MarblesBoard);

export { MarblesBoard };

declare global {
  interface HTMLElementTagNameMap {
    'marbles-board': MarblesBoard;
  }
}
