import '../src/quimbee/quimbee-table.js';
import '../src/today/parlour-leaderboard.js';
import { sayStandIn, STAND_IN } from './stand-in/server.js';
import { gameStories, type GameStory } from './support/game-story.js';

export default {
  ...gameStories(
    'parlour-leaderboard',
    { guide: 'guides-leaderboards-and-the-server' },
    { server: 'text', game: 'text', period: ['day', 'week', 'month'] },
  ),
  title: 'Elements/Leaderboard',
  tags: ['autodocs'],
  args: { server: STAND_IN },
  decorators: [sayStandIn],
};

export const Today: GameStory = {};

export const Week: GameStory = { args: { game: 'sudoku', period: 'week', theme: 'dark' } };

const PAIR = `<quimbee-table daily server="${STAND_IN}" player-name="You"></quimbee-table>
<parlour-leaderboard game="quimbee" server="${STAND_IN}" player-name="You"></parlour-leaderboard>`;

/** Finish the game to get a place. */
export const BesideItsGame: GameStory = {
  parameters: { docs: { source: { transform: () => PAIR } } },
  render() {
    const pair = document.createElement('div');
    pair.style.cssText =
      'display: grid; gap: 12px; grid-template-columns: repeat(auto-fit, minmax(320px, 1fr))';
    pair.innerHTML = PAIR;
    return pair;
  },
};
