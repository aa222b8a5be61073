import { addDays } from '../../src/core/calendar.js';
import type { Figures, FiguresReport } from '../../src/core/protocol/desk.js';
import { Random } from '../../src/core/random.js';

const GAMES = ['qombi', 'sudoku', 'klondike', 'marbles'];

function madeUp(seed: string, scale: number): Figures {
  const random = Random.from(seed);
  const share = (least: number): number => (least + random.below(14)) / 100;
  const [starts, finishedShare] = [Math.round(scale * share(80)), share(60)];
  return {
    ...{ starts, finishedShare, finishes: Math.round(starts * finishedShare) },
    ...{ medianSeconds: 200 + random.below(70), players: Math.round(starts / 2) },
    ...{ backInDay: share(36), backInWeek: share(62) },
  };
}

export function figuresOf({ from, to, game }: Record<string, string>): FiguresReport {
  const length = (Date.parse(to) - Date.parse(from)) / 86_400_000 + 1;
  const days = Array.from({ length }, (_, index) => addDays(from, index));
  const perDay = game ? 300 : 300 * GAMES.length;
  return {
    total: madeUp(game, perDay * length),
    days: days.map((day) => ({ day, ...madeUp(game + day, perDay) })),
    games: GAMES.map((name) => ({ game: name, ...madeUp(name, 300 * length) })),
  };
}
