import '../src/sudoku/sudoku-grid.js';
import { gameStories, type GameStory } from './support/game-story.js';

export default {
  ...gameStories('sudoku-grid', { guide: 'games-sudoku' }),
  title: 'Elements/Sudoku',
  tags: ['autodocs'],
};

export const Play: GameStory = {};

export const Daily: GameStory = { args: { daily: true } };

export const Expert: GameStory = { args: { difficulty: 'expert', theme: 'dark' } };

export const OwnPuzzle: GameStory = {
  args: {
    givens: '..81..2..7..82..6.2...9..4.1..7.3..4.........8..5.1..6.7..3...2.9..78..5..3..24..',
  },
};
