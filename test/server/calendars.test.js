import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from '../../scripts/serve.mjs';
import { newSqlite } from '../support/server/databases.js';
import { guest, operate, startServer } from '../support/server/process.js';
import { TODAY } from '../support/server/records.js';

/** Games that are won by saying their word. */
const gamesFor = (origin) => `
  import { defineGame } from '${pathToFileURL('dist/kit.js')}';
  const saying = (tag, puzzles) => defineGame({
    tag, puzzles, texts: { title: tag, goal: 'Say it.' }, render: () => '', options: { tries: [6, 3] },
    rules: {
      game: tag, version: 1,
      start: ({ word = 'seeded' }) => ({ word }),
      legalMoves: ({ word }) => [{ type: 'say', word }],
      play: (state) => ({ ...state, isSaid: true }),
      score: () => 1,
      outcome: ({ isSaid }) => (isSaid ? 'won' : 'playing'),
    },
  });
  export const named = saying('named-game');
  export const unnamed = saying('unnamed-game');
  export const own = saying('own-game', { url: '${origin}/own.json', orSeeded: true });`;

describe('a server and an editor’s calendar', () => {
  const database = newSqlite();
  const pages = {
    '/words.csv': `day,word\n${TODAY},otter`,
    '/kids.csv': `day,word,tries\n${TODAY},cat,3`,
    '/past.csv': 'day,word\n2020-01-01,otter',
    '/edited.csv': `day,word\n${TODAY},ottre`,
    '/own.json': '{}',
  };
  let files, server;

  before(async () => {
    files = await serve({ pages });
    const games = join(database.folder, 'games.mjs');
    writeFileSync(games, gamesFor(files.origin));
    const series = ['kids', 'past', 'edited', 'late'];
    server = await startServer(database, [
      ...['--games', games, '--puzzles', `named-game=${files.origin}/words.csv`],
      ...series.flatMap((name) => ['--puzzles', `named-game/${name}=${files.origin}/${name}.csv`]),
    ]);
  });
  after(() => Promise.all([server?.stop(), files?.close()]));

  function enter(game, config, series = '') {
    const record = {
      ...{ version: 1, game, rulesVersion: 1, seed: `${series}@${TODAY}` },
      config: { tries: 6, puzzles: {}, ...config },
      moves: [{ type: 'say', word: config.word ?? 'seeded' }],
    };
    return server.call('POST /entries', guest(), { name: 'Ada', record });
  }

  it('ranks the day’s puzzle, and no other that a record claims to be it', async () => {
    const claims = [{ word: 'otter' }, { word: 'a' }, {}, { word: 'otter', more: 1 }];
    const answers = await Promise.all(claims.map((config) => enter('named-game', config)));
    assert.deepEqual(
      answers.map(({ options, code }) => code ?? options),
      ['puzzles=true', 'not-daily', 'not-daily', 'not-daily'],
    );
    assert.equal((await server.call(`GET /boards/named-game/${TODAY}?options=puzzles`)).total, 1);
  });

  it('names a board by the host’s options, whatever the calendar sets', async () => {
    const answers = await Promise.all([
      enter('named-game', { word: 'otter', tries: 3, puzzles: { tries: 3 } }),
      enter('named-game', { word: 'cat', tries: 3 }, 'kids'),
      enter('named-game', { word: 'cat', tries: 3, puzzles: { tries: 3 } }, 'kids'),
      enter('named-game', { word: 'cat', tries: 3, puzzles: { tries: 6 } }, 'kids'),
      enter('named-game', { word: 'otter', tries: 3 }),
      enter('named-game', { word: 'otter', puzzles: { size: 3 } }),
    ]);
    assert.deepEqual(
      answers.map(({ options, code }) => code ?? options),
      [
        ...['puzzles=true&tries=3', 'puzzles=true', 'puzzles=true&tries=3', 'puzzles=true'],
        ...['not-daily', 'bad-config'],
      ],
    );
    const huge = await enter('named-game', { word: 'otter', puzzles: { tries: ' '.repeat(1e4) } });
    assert.match(huge.message, /more than 10000 characters/);
    const read = (options) =>
      server.call(`GET /boards/named-game/${TODAY}?${new URLSearchParams({ options })}`);
    assert.equal((await read('tries=3&puzzles')).total, 1);
    assert.match((await read('size=3&puzzles')).message, /no option "size"/);
  });

  it('takes the seeded game for a day without a row only if the author allows it', async () => {
    assert.match((await enter('named-game', {}, 'past')).message, /has no puzzle for/);
    assert.equal((await enter('own-game', {})).options, '');
    assert.equal((await enter('own-game', { word: 'a' })).code, 'not-daily');
    assert.equal((await enter('own-game', { puzzles: undefined })).code, 'not-daily');
  });

  it('follows an edit at once', async () => {
    assert.equal((await enter('named-game', { word: 'ottre' }, 'edited')).status, 201);
    pages['/edited.csv'] = `day,word\n${TODAY},otter`;
    assert.equal((await enter('named-game', { word: 'otter' }, 'edited')).status, 201);
    assert.equal((await enter('named-game', { word: 'ottre' }, 'edited')).code, 'not-daily');
  });

  it('says when it has no calendar, and tells the owner why', async () => {
    const unnamed = await enter('unnamed-game', { word: 'otter' });
    assert.deepEqual(
      [unnamed.code, /--puzzles unnamed-game=/.test(unnamed.message)],
      ['no-calendar', true],
    );
    const missing = await enter('named-game', { word: 'otter' }, 'late');
    assert.deepEqual(
      [missing.code, missing.message.includes(files.origin)],
      ['no-calendar', false],
    );
    pages['/late.csv'] = `day,word\n02/01/2027,otter`;
    assert.equal((await enter('named-game', { word: 'otter' }, 'late')).code, 'no-calendar');
    pages['/late.csv'] = pages['/words.csv'];
    assert.equal((await enter('named-game', { word: 'otter' }, 'late')).status, 201);
    assert.match(server.log.join('\n'), /warning .*late.csv.* 404[^]*warning .*late.csv.*Line 2/);
  });

  it('does not start with a calendar that it could never use', () => {
    const causes = {
      sudoku: /Bad puzzles: .*GAME=https/,
      'sudoku=/grids.csv': /Bad puzzles: .*GAME=https/,
      [`chess=${files.origin}`]: /"chess" names no daily game/,
      [`qombi=${files.origin}`]: /Qombi takes no calendar/,
    };
    for (const [flag, cause] of Object.entries(causes))
      assert.match(operate(database, '--port', '0', '--puzzles', flag).stderr, cause);
  });
});
