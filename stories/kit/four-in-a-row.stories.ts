import '../../examples/four-in-a-row/index.js';
import { gameStories, type GameStory } from '../support/game-story.js';

export default {
  ...gameStories(
    'four-in-a-row',
    { guide: 'guides-your-own-game', example: 'four-in-a-row/index.ts' },
    { strength: ['gentle', 'steady', 'sharp'] },
  ),
  title: 'Kit games/Four in a Row',
  tags: ['autodocs'],
};

export const Play: GameStory = {};
