import '../src/qombi/qombi-game.js';
import { gameStories, type GameStory } from './support/game-story.js';

const SYMBOLS = [
  { name: 'bolt', plural: 'bolts', path: 'M28 2L2 50h16l-4 36 28-50H25z' },
  { name: 'drop', plural: 'drops', path: 'M22 2C14 28 2 44 2 64a20 20 0 0040 0C42 44 30 28 22 2' },
  { name: 'hourglass', plural: 'hourglasses', path: 'M3 4h38L27 44l14 40H3l14-40z' },
];

export default {
  ...gameStories('qombi-game', { guide: 'games-qombi' }),
  title: 'Elements/Qombi',
  tags: ['autodocs'],
};

export const Play: GameStory = {};

export const Timed: GameStory = { args: { timed: true, back: 'stripes' } };

export const Daily: GameStory = { args: { daily: true } };

export const Learn: GameStory = { args: { learn: true } };

export const ColourBlind: GameStory = { args: { palette: 'deutan', marks: true } };

export const OwnSymbols: GameStory = {
  args: { symbols: JSON.stringify(SYMBOLS), face: 'linen', back: 'rings', theme: 'dark' },
};
