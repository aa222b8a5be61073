import type { MarblesBoard } from '../src/marbles/marbles-board.js';
import '../src/marbles/marbles-board.js';
import { gameStories, type GameStory } from './support/game-story.js';

export default {
  ...gameStories('marbles-board', { guide: 'games-marbles' }),
  title: 'Elements/Marbles',
  tags: ['autodocs'],
};

export const Play: GameStory = {};

export const SpecialTiles: GameStory = { args: { level: 10, theme: 'dark' } };

export const LastLevel: GameStory = { args: { level: 50 } };

export const Editor: GameStory = { args: { editor: true } };

export const Daily: GameStory = { args: { daily: true } };

export const Solved: GameStory = {
  args: { level: 1, persist: false },
  parameters: {
    prepare(game: MarblesBoard) {
      game.play({ type: 'push', x: 1, y: 1, direction: 'down' });
      game.play({ type: 'push', x: 1, y: 4, direction: 'right' });
    },
  },
};

export const MissingLevelset: GameStory = { args: { src: 'data:text/html,<html>Not here' } };
