import '../src/desk/parlour-desk.js';
import { sayStandIn, STAND_IN } from './stand-in/server.js';
import { gameStories, type GameStory } from './support/game-story.js';

export default {
  ...gameStories(
    'parlour-desk',
    { guide: 'guides-run-a-contest' },
    { server: 'text', token: 'text' },
  ),
  title: 'Elements/Desk',
  tags: ['autodocs'],
  args: { server: STAND_IN, token: 'an.owners.token' },
  decorators: [sayStandIn],
};

export const Open: GameStory = {};

export const WithoutAToken: GameStory = { args: { token: '' } };
