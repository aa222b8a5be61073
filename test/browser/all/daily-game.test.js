import { expect } from 'chai';
import 'parlour-elements';
import { CATALOGUE } from '../../../src/catalogue.ts';
import { dailyGame } from '../../../src/daily/daily-game.ts';
import { writeLevelset } from '../../../src/marbles/formats/write-levelset.ts';
import { builtInPuzzles } from '../../../src/marbles/levels/all-chapters.ts';
import { mount } from '../../support/games.js';

const levelset = writeLevelset({
  chapters: [
    {
      name: 'Own',
      author: 'Test',
      tileSet: 'wood',
      open: true,
      levels: builtInPuzzles.slice(0, 10),
    },
  ],
});

const OPTIONS = {
  qombi: [{ timed: true }],
  quimbee: [{ players: ['Ada', 'bot'], level: 2, coach: true }],
  blocks: [{ bpm: 90 }],
  mines: [{ columns: 10, sweeper: false }, { layout: 'random' }],
  marbles: [{ difficulty: 'hard' }, { level: 12 }, { levelset }],
  klondike: [{ draw: 3, scoring: 'vegas' }],
  freecell: [{ deal: 617 }],
  spider: [{ suits: 2 }],
  hearts: [{ opponents: 'expert' }],
  pyramid: [{ deal: 5 }],
  tripeaks: [],
  sudoku: [{ difficulty: 'expert' }],
  memory: [{ pairs: 5 }],
};

describe('dailyGame', () => {
  for (const { name, tag, attributes } of CATALOGUE) {
    for (const options of [{}, ...OPTIONS[name]]) {
      it(`equals the record of ${name} with ${Object.keys(options).join(', ') || 'no options'}`, async () => {
        const element = await mount(tag, { ...attributes, daily: '', seed: 'News' }, options);
        const { game, config, seed } = element.record;
        const request = { day: seed.slice(-10), series: 'News', options };
        expect(await dailyGame(name, request)).to.deep.equal({ game, config, seed });
      });
    }
  }
});
