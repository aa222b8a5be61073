import { expect } from 'chai';
import 'parlour-elements/card-table';
import 'parlour-elements/lumine-sweeper';
import 'parlour-elements/marbles-board';
import 'parlour-elements/qombi-game';
import 'parlour-elements/quimbee-table';
import { solveFreeCell } from '../../../src/cards/solver/index.ts';
import { moveAt } from '../../../src/lumine/rules/right/rules.ts';
import { mount } from '../../support/games.js';
import { pushes } from '../../support/marbles/pushes.js';
import { SOLUTIONS } from '../../support/marbles/solutions.js';

const firstMove = (element) => element.legalMoves().slice(0, 1);

function safeCell({ state }) {
  const cell = state.field.findIndex((count, index) => count >= 0 && !state.covers[index]);
  return [moveAt(state, 'uncover', cell)];
}

function qombiMove(element) {
  const { score, table, deck } = element.state;
  const [first, ...others] = element.legalMoves();
  const after = element.currentSession.screen.rules.play(element.state, first);
  if (after.score > score || first.type !== 'take') return [first];
  const type = !deck.length ? 'finish' : table.includes(null) ? 'refill' : 'exchange';
  return [others.find((move) => move.type === type)];
}

const GAMES = [
  ['qombi-game', {}, qombiMove, 'points', { verdict: /^Strong play scores \d+ / }],
  ['quimbee-table', {}, firstMove, 'points', { verdict: /^The expert scores [\d,]+ / }],
  [
    'lumine-sweeper',
    { mode: 'blocks' },
    () => [{ type: 'drop' }],
    'points',
    { verdict: /scores [\d,]+ with the first 60 / },
  ],
  [
    'lumine-sweeper',
    { mode: 'mines', daily: '' },
    safeCell,
    'seconds',
    { verdict: /in \d:\d\d\.$/ },
  ],
  ['marbles-board', { level: 1 }, () => pushes(SOLUTIONS[0]), 'moves', { verdict: /par of 2\.$/ }],
  [
    'card-table',
    { game: 'freecell', deal: 1617 },
    ({ state }) => solveFreeCell(state),
    'moves',
    {
      verdict: /^Par for this deal is \d+\.$/,
      share: /^Deal 1617 · won in \d:\d\d with \d+ moves$/,
    },
  ],
  [
    'card-table',
    { game: 'hearts' },
    firstMove,
    'penalty',
    { verdict: /the computer takes \d+ /, share: /^\d+ penalty points$/ },
  ],
];

describe('what a game says of its end', () => {
  for (const [tag, attributes, nextMoves, unit, texts] of GAMES) {
    it(`names the yardstick and tells the course in ${attributes.game ?? attributes.mode ?? tag}`, async () => {
      const element = await mount(tag, { ...attributes, seed: 'endings' });
      const game = element.currentSession.screen;
      while (!game.context.match.isOver) for (const move of nextMoves(element)) element.play(move);
      await game.loadYardstick?.();
      const ending = (await game.loadPanels()).ending(game.rate());
      expect(element.currentSession.playing.result.feat.unit).to.equal(unit);
      expect([...ending.course()].length).to.be.within(1, 12);
      for (const [name, pattern] of Object.entries(texts)) expect(ending[name]).to.match(pattern);
    });
  }
});
