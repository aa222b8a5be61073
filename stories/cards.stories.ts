import '../src/cards/card-table.js';
import { gameStories, type GameStory } from './support/game-story.js';

export default {
  ...gameStories('card-table', { guide: 'games-card-games' }),
  title: 'Elements/Cards',
  tags: ['autodocs'],
};

export const Klondike: GameStory = {};

export const KlondikeVegas: GameStory = { args: { draw: '3', scoring: 'vegas', back: 'navy' } };

export const FreeCell: GameStory = { args: { game: 'freecell', deal: 617 } };

export const Spider: GameStory = { args: { game: 'spider', back: 'amber', 'four-colours': true } };

export const Hearts: GameStory = { args: { game: 'hearts', back: 'plum' } };

export const Pyramid: GameStory = { args: { game: 'pyramid', back: 'amber' } };

export const TriPeaks: GameStory = { args: { game: 'tripeaks', back: 'navy' } };

export const Memory: GameStory = { args: { game: 'memory', pairs: 6 } };

export const Sandbox: GameStory = { args: { game: 'sandbox' } };

export const Daily: GameStory = { args: { game: 'freecell', daily: true } };
