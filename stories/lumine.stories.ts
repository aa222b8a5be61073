import type { LumineSweeper } from '../src/lumine/lumine-sweeper.js';
import '../src/lumine/lumine-sweeper.js';
import { gameStories, type GameStory } from './support/game-story.js';

export default {
  ...gameStories('lumine-sweeper', { guide: 'games-luminesweeper' }),
  title: 'Elements/Luminesweeper',
  tags: ['autodocs'],
};

export const Choice: GameStory = {};

export const FallingSquares: GameStory = { args: { mode: 'left', sound: 'rich' } };

export const OwnSkin: GameStory = {
  args: { mode: 'left', skin: 'skins/rooftops.lskin', sound: 'rich' },
};

export const DamagedSkin: GameStory = { args: { mode: 'left', skin: 'data:,MusicBPM=fast' } };

export const Minesweeper: GameStory = { args: { mode: 'right' } };

export const ClassicExpert: GameStory = {
  args: { mode: 'right', columns: 30, rows: 16, sweeper: 'off' },
};

export const Daily: GameStory = { args: { mode: 'right', daily: true } };

export const Lost: GameStory = {
  args: { mode: 'right', seed: 'b', persist: false },
  parameters: {
    prepare(game: LumineSweeper) {
      game.play({ type: 'uncover', x: 4, y: 2 });
      game.play({ type: 'uncover', x: 0, y: 0 });
    },
  },
};
