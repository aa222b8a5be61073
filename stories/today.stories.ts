import '../src/today/parlour-today.js';
import { gameStories, type GameStory } from './support/game-story.js';

export default {
  ...gameStories(
    'parlour-today',
    { guide: 'guides-build-a-games-page' },
    { games: 'text', href: 'text' },
  ),
  title: 'Elements/Games page',
  tags: ['autodocs'],
};

export const Today: GameStory = {};

export const CardRoom: GameStory = {
  args: { games: 'klondike, freecell, spider, hearts', theme: 'dark' },
};

export const Sidebar: GameStory = {
  args: { games: 'qombi, marbles, mines' },
  decorators: [
    (story) => {
      const sidebar = document.createElement('aside');
      sidebar.style.width = '300px';
      sidebar.append(story() as Node);
      return sidebar;
    },
  ],
};
