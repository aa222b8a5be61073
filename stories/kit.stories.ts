import '../examples/four-in-a-row/index.js';
import '../examples/lights-out.js';
import '../src/today/parlour-today.js';
import { gameStories, type GameStory } from './support/game-story.js';

export default { title: 'Games/Your own game' };

function storyOf(...[tag, controls]: Parameters<typeof gameStories>): GameStory {
  const { argTypes, parameters, render } = gameStories(tag, controls);
  return { argTypes, parameters, render };
}

export const LightsOut = storyOf('lights-out', { size: ['3', '5', '7'] });

export const FourInARow = storyOf('four-in-a-row', { strength: ['gentle', 'steady', 'sharp'] });

export const OnTheGamesPage: GameStory = {
  ...storyOf('parlour-today', { games: 'text' }),
  args: { games: 'lights-out, four-in-a-row, qombi' },
};
