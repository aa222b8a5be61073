import '../../examples/lights-out.js';
import '../../src/today/parlour-today.js';
import { gameStories, type GameStory } from '../support/game-story.js';

export default {
  ...gameStories(
    'lights-out',
    { guide: 'guides-your-own-game', example: 'lights-out.js' },
    { size: ['3', '5', '7'] },
  ),
  title: 'Kit games/Lights Out',
  tags: ['autodocs'],
};

export const Play: GameStory = {};

export const OnTheGamesPage: GameStory = {
  render: () => '<parlour-today games="lights-out, sudoku, qombi"></parlour-today>',
};
