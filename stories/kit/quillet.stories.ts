import '../../examples/quillet/index.js';
import { dayAt } from '../../src/core/calendar.js';
import { gameStories, type GameStory } from '../support/game-story.js';

export default {
  ...gameStories(
    'quillet-game',
    { guide: 'guides-your-own-game', example: 'quillet/index.ts' },
    { word: 'text', puzzles: 'text', dictionary: 'text' },
  ),
  title: 'Kit games/Quillet',
  tags: ['autodocs'],
};

const WORDS = ['otter', 'maple', 'crane', 'lemon', 'slate', 'audio', 'house', 'plume'];

function fileOf(text: string): string {
  return `data:text/plain,${encodeURIComponent(text)}`;
}

export const Play: GameStory = {};

/** Today's answer comes from `puzzles`. This `dictionary` has only otter, maple, crane, lemon, slate, audio, house and plume; the game's own short list counts too. */
export const FromACalendar: GameStory = {
  args: {
    puzzles: fileOf(`day,word\n${dayAt(Date.now())},${WORDS[new Date().getDay()]}`),
    dictionary: fileOf(WORDS.join('\n')),
  },
};
