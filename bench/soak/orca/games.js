// A plain way to play each game by ear. Each ends when Orca has read the result.
import { combinations } from '../../../src/qombi/rules/cards.ts';
import { isTrick } from '../whole-games/games.js';
import { playHearts, playMemory, playPatience } from './cards.js';

const CARD = /^((?:one|two|three) \w+ \w+ \w+)/m;

/** Goes once round the table, and gives its cards, the one under the cursor first. */
async function readTable(orca) {
  const cards = [];
  for (;;) {
    const [, name] = await orca.ask('Right', CARD);
    if (cards.includes(name)) return cards;
    cards.push(name);
  }
}

async function select(orca, cards, chosen) {
  let place = 0;
  for (const name of chosen) {
    for (; cards[place] !== name; place++) await orca.ask('Right', CARD);
    await orca.ask('space', /pressed/);
  }
}

async function playQombi(orca) {
  for (;;) {
    const cards = await readTable(orca);
    const trick = combinations(cards, 3).find((three) => isTrick(three.map((name) => ({ name }))));
    if (trick) {
      await select(orca, cards, trick);
      await orca.ask('Return', /A trick with/);
    }
    await orca.quiet();
    // A refill needs gaps, an exchange a selected card, and the end neither.
    const answer = /Refill|Super bonus|Exchange:|Game complete|still a trick|Select one|new layout/;
    const [said] = await orca.ask('d', answer);
    if (said === 'Game complete') return;
    if (said === 'still a trick') await orca.ask('Escape', /Cards on the table/);
    if (said !== 'Select one') continue;
    await orca.ask('space', /pressed/);
    await orca.ask('d', /Exchange:/);
  }
}

async function playQuimbee(orca) {
  for (let turn = 0; turn < 14; turn++) {
    const [, value] = await orca.ask('space', /Roll 1: (?:Wild, )*(\d?)/);
    await orca.ask(value, /Locked/);
    await orca.ask('space', /Roll 2/);
    await orca.quiet();
    const [, best] = await orca.ask('space', /Most points: (.*?):/);
    const entered = new RegExp(`in ${best}\\.`);
    let box;
    do [, box] = await orca.ask('Down', /^(.*): enter/m);
    while (box !== best);
    await orca.ask('Return', entered);
    if (turn === 13) await orca.hear(/Game complete/);
  }
}

async function playMines(orca) {
  await orca.ask('space', /uncovered/);
  await orca.ask('h', /Give me a hint/);
  for (let key = 'Return'; !/stars/.test(orca.heard); key = 'h') {
    const [said] = await orca.ask(key, /is safe|stars/);
    if (said === 'is safe') await orca.ask('space', /uncovered|nearby|stars/);
  }
}

async function playMarbles(orca) {
  const advice = /Push marble .* (up|down|left|right)\.|stars/;
  await orca.ask('h', /Give me a hint/);
  for (let key = 'Return'; ; key = 'h') {
    const [, way] = await orca.ask(key, advice);
    if (!way) return;
    await orca.ask(way[0].toUpperCase() + way.slice(1), /left\.|stars|[Ss]olved/);
    if (/stars/.test(orca.heard)) return;
  }
}

async function playSudoku(orca) {
  await orca.ask('h', /Give me a hint/);
  for (let key = 'Return'; !/You won/.test(orca.heard); key = 'h') {
    const [, digit] = await orca.ask(key, /(\d) fits only in/);
    await orca.ask(digit, /written/);
    // A key would cut off the result, which follows the last digit.
    await orca.quiet();
  }
  await orca.hear(/stars/);
}

const table = (game, deal, play) => ({
  markup: `<card-table game="${game}" ${deal}></card-table>`,
  play,
});

export const GAMES = {
  qombi: { markup: '<qombi-game seed="whole"></qombi-game>', play: playQombi },
  quimbee: { markup: '<quimbee-table seed="whole"></quimbee-table>', play: playQuimbee },
  mines: {
    markup: '<lumine-sweeper mode="right" sweeper="off" seed="whole"></lumine-sweeper>',
    play: playMines,
  },
  marbles: { markup: '<marbles-board level="6"></marbles-board>', play: playMarbles },
  sudoku: { markup: '<sudoku-grid seed="whole"></sudoku-grid>', play: playSudoku },
  klondike: table('klondike', 'seed="whole 0"', playPatience),
  freecell: table('freecell', 'seed="whole 0"', playPatience),
  spider: table('spider', 'seed="whole 4"', playPatience),
  hearts: table('hearts', 'seed="whole 0"', playHearts),
  pyramid: table('pyramid', 'deal="1"', playPatience),
  tripeaks: table('tripeaks', 'deal="1"', playPatience),
  memory: table('memory', 'seed="whole 0"', playMemory),
};
