// A plain way to play each game. `outcome` is what that must lead to.
import { STEPS } from '../../../src/core/directions.ts';
import { combinations } from '../../../src/qombi/rules/cards.ts';
import { ARROW_KEYS } from '../../../src/shell/input/arrow-keys.ts';
import { solveMarbles } from '../../../src/solvers.ts';
import { playHearts, playPatience } from './cards.js';
import { byKeys } from './hands.js';
import { sudoku } from '../../../test/subjects/sudoku.js';

export function isTrick(cards) {
  const words = cards.map(({ name }) => name.replace(/s$/, '').split(' '));
  return words[0].every((_, index) => new Set(words.map((card) => card[index])).size !== 2);
}

async function playQombi(player) {
  for (;;) {
    const cards = await player.all('button', /^(one|two|three) /);
    const [deck] = await player.all('button', /\d+ cards?$/);
    const trick = combinations(cards, 3).find(isTrick);
    const chosen = trick ?? (/^(Refill|Super|Finish)/.test(deck.name) ? [] : [cards[0]]);
    for (const card of chosen) await player.use(card);
    if (deck.name.includes('Refill')) await player.pose('middle');
    await (trick ? player.press(/^Take/) : player.use(deck));
    if (!trick && deck.name.startsWith('Finish')) return;
  }
}

async function playQuimbee(player) {
  const pointsOf = ({ name }) => Number(/\d+$/.exec(name));
  await player.press(/^More controls$/);
  for (let turn = 0; turn < 14; turn++) {
    await player.press(/^Roll$/);
    await player.press(/^Lock each/);
    await player.press(/^Roll \(/);
    await player.press(/^Last roll/);
    if (turn === 6) await player.pose('middle');
    const boxes = await player.all('button', /: enter \d+$/);
    await player.use(boxes.sort((first, second) => pointsOf(second) - pointsOf(first))[0]);
  }
}

async function playLeft(player) {
  await player.press(/^Start$/);
  for (let piece = 0; !(await player.all('button', /^Share$/)).length; piece++) {
    const steps = [/^Rotate clockwise/, [/^Slam left/, /^Move left/, /^Slam right/][piece % 3]];
    for (const name of [...steps, /^Drop$/]) {
      const [button] = await player.all('button', name);
      if (button) await player.use(button);
    }
    if (piece === 8) await player.pose('middle');
  }
}

async function playRight(player) {
  const covered = /^covered$/;
  await player.use((await player.all('gridcell'))[27]);
  for (let step = 0; (await player.all('gridcell', covered)).length; step++) {
    const hint = /^Row (\d+), column (\d+) is safe/;
    await player.press(/^Hint$/);
    if (!step) await player.calm().then(() => player.press(/^Give me a hint$/));
    const [, row, column] = await player.until(async () => hint.exec(await player.heard()));
    await player.pose('middle');
    // The hint takes the focus to its cell, where an Enter at once counts as a bounce.
    await player.calm();
    await player.use((await player.all('gridcell'))[(row - 1) * 8 + (column - 1)]);
    await player.until(async () => !hint.test(await player.heard()));
  }
}

function letterOf({ name }) {
  const [kind, detail] = name.split(' ');
  const letters = { floor: ' ', wall: 'a', outside: '.', marble: detail, teleport: detail };
  return (letters[kind] ?? detail[0]).toLowerCase();
}

async function playMarbles(player) {
  const rows = (await player.all('row', /^/)).map(({ descendants }) =>
    descendants.filter(({ role }) => role === 'gridcell'),
  );
  const { name: description } = await player.find('image', /^Figure/);
  const lines = [...description.matchAll(/Row \d+: ([^.]*)/g)].map(([, marbles]) =>
    marbles.replaceAll(', ', '').replaceAll('blank', ' '),
  );
  const figure = lines.map((line) => line.padEnd(Math.max(...lines.map(({ length }) => length))));
  const map = rows.map((cells) => cells.map(letterOf).join(''));
  for (const { x, y, direction } of solveMarbles({ map, figure }).solution) {
    const [across, down] = STEPS[direction];
    await player.use(rows[y][x]);
    await player.pose('middle');
    if (player.hand === byKeys) await player.key(ARROW_KEYS[direction]);
    else await player.use(rows[y + down][x + across]);
    const selected = (await player.all('gridcell')).find((cell) => cell.selected);
    if (selected) await player.use(selected);
  }
}

async function playSudoku(player) {
  const [grid] = await player.all('grid');
  const cells = grid.descendants.filter(({ role }) => role === 'button');
  const givens = cells.map(({ name }) => parseInt(name) || 0).join('');
  for (const { cell, digit } of sudoku.movesToWin({ givens, digits: givens })) {
    await player.use(cells[cell]);
    if (player.hand === byKeys) await player.key(`${digit}`);
    else await player.press(new RegExp(`^${digit}, \\d left`));
    await player.pose('middle');
  }
}

const table = (game, seed, play, outcome) => ({
  tag: 'card-table',
  attributes: { game, seed },
  play,
  outcome,
});

export const GAMES = {
  qombi: { tag: 'qombi-game', attributes: { seed: 'whole' }, play: playQombi, outcome: 'finished' },
  quimbee: {
    tag: 'quimbee-table',
    attributes: { seed: 'whole' },
    play: playQuimbee,
    outcome: 'finished',
  },
  left: {
    tag: 'lumine-sweeper',
    attributes: { mode: 'left', seed: 'whole' },
    realTime: true,
    play: playLeft,
    outcome: 'finished',
  },
  right: {
    tag: 'lumine-sweeper',
    attributes: { mode: 'right', sweeper: 'off', seed: 'whole' },
    play: playRight,
    outcome: 'won',
  },
  marbles: { tag: 'marbles-board', attributes: { level: 6 }, play: playMarbles, outcome: 'won' },
  sudoku: { tag: 'sudoku-grid', attributes: { seed: 'whole' }, play: playSudoku, outcome: 'won' },
  klondike: table('klondike', 'whole 0', playPatience, 'won'),
  freecell: table('freecell', 'whole 0', playPatience, 'won'),
  spider: table('spider', 'whole 4', playPatience, 'won'),
  hearts: table('hearts', 'whole 0', playHearts),
};
