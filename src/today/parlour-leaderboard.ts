import { define } from '../shell/index.js';
import { LeaderboardElement } from './leaderboard/element.js';

define('parlour-leaderboard', LeaderboardElement);

export { LeaderboardElement };

declare global {
  interface HTMLElementTagNameMap {
    'parlour-leaderboard': LeaderboardElement;
  }
}
