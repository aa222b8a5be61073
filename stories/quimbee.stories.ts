import type { QuimbeeTable } from '../src/quimbee/quimbee-table.js';
import '../src/quimbee/quimbee-table.js';
import { normalMove } from '../src/quimbee/solver/bots.js';
import type { QuimbeeState } from '../src/quimbee/rules/index.js';
import { gameStories, type GameStory } from './support/game-story.js';

export default {
  ...gameStories('quimbee-table', { guide: 'games-quimbee' }),
  title: 'Elements/Quimbee',
  tags: ['autodocs'],
};

function playedUntil(isThere: (state: QuimbeeState) => boolean): GameStory['parameters'] {
  return {
    prepare(game: QuimbeeTable) {
      let state = game.state!;
      while (state.outcome === 'playing' && !isThere(state)) state = game.play(normalMove(state));
    },
  };
}

export const Play: GameStory = {};

export const AgainstBots: GameStory = { args: { players: 'Ada, bot:easy, bot:expert' } };

export const Coach: GameStory = {
  args: { coach: true, seed: 'coach', persist: false },
  parameters: playedUntil(({ round, rolls }) => round === 4 && rolls === 1),
};

export const SixPlayersAtLevelFour: GameStory = {
  args: { players: 'Ada, Bo, Chidi, Dana, Emre, Fen', level: 4, seed: 'six', persist: false },
  parameters: playedUntil(({ round, rolls }) => round >= 30 && rolls === 3),
};

export const Daily: GameStory = { args: { daily: true, theme: 'dark' } };

export const Finished: GameStory = {
  args: { players: 'Ada, Bo', seed: 'finished', persist: false },
  parameters: playedUntil(() => false),
};
