// Leaves games and streaks under the attributes, links and days that tell one save from another.
import { awaitGame } from '../test/support/pages.js';
import { markupOf } from '../test/support/subjects.js';
import { htmlPage } from './serve.mjs';

const skin = '/gallery/public/skins/rooftops.lskin';
const daily = 'UTC';
const link = `parlour-qombi-game=${btoa('["friend",{"timed":false}]')}`;

/** Each is a subject of `test/subjects/`, the page's attributes, and the days on which its daily game is won. */
const VISITS = [
  ['qombi', { daily }, ['01']],
  ['qombi', { daily, timed: 'off' }, ['02', '03']],
  ['qombi', { daily, seed: 'News' }, ['03']],
  ['qombi', { timed: 'on', seed: 'Fixed' }],
  ['qombi', {}, [], link],
  ['quimbee', { players: 'Ada, Max', level: '2', seed: 'Big' }],
  ['quimbee', { daily, level: '1' }, ['02', '03']],
  ['lumineLeft', { mode: 'left', daily, skin }, ['02', '03']],
  ['lumineLeft', { mode: 'left', bpm: '90', skin }],
  ['lumineRight', { mode: 'right', daily, columns: '16', rows: '16' }, ['03']],
  ['lumineRight', { mode: 'right', columns: '9', rows: '12', sweeper: 'off' }],
  ['marbles', { level: '10', daily, profile: 'Zoë' }, ['02', '03']],
  ['marbles', { src: '/test/fixtures/marbles/two-chapters', difficulty: 'training' }],
  ['klondike', { draw: '3', seed: 'x' }],
  ['klondike', { game: 'freecell', deal: '617' }],
  ['klondike', { game: 'sandbox', decks: '3' }],
];

/** Runs in the page. */
async function play(file, name, wins) {
  const subject = (await import(file))[name];
  const { makeMove } = await import('/test/support/playing.js');
  await (wins ? subject.win(window.game) : makeMove(subject, window.game));
  window.game.pause();
  await window.game.saved;
  return window.game.record;
}

/** Gives an export, and for each visit the record that it left. The days are of March 2026. */
export async function storedPlaces(page, server) {
  const visits = [];
  for (const [name, attributes, days = [], query = ''] of VISITS) {
    const file = `/test/subjects/${{ klondike: 'cards' }[name] ?? name.replace(/[A-Z].*/, '')}.js`;
    const { tag } = (await import(`..${file}`))[name];
    let record;
    for (const day of days.length ? days : ['']) {
      const clock = `<script>Date.now = () => Date.parse('2026-03-${day || '03'}T12:00Z')</script>`;
      server.pages['/'] = htmlPage(
        `${clock}<script src="/dist/cdn/parlour.js"></script>${markupOf({ tag, attributes })}`,
      );
      await page.goto(`${server.origin}/?${query}`);
      await awaitGame(page, tag);
      record = await page.evaluate(play, file, name, !!day);
    }
    visits.push({ tag, attributes, query, record });
  }
  return { visits, data: await page.evaluate(() => window.game.exportData()) };
}
