import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { parseLevelset } from '../../../src/marbles/formats/index.ts';
import { marbles } from '../../../src/marbles/rules/index.ts';
import { ORIGINAL_LEVEL_1 } from '../../support/marbles/pushes.js';
import { needs, ORIGINAL_LEVELSET } from '../../support/references.js';

const TEXT = readFileSync('test/fixtures/marbles/two-chapters', 'utf8');
const CLEAN = parseLevelset(TEXT);
const levelsOf = ({ chapters }) => chapters.flatMap(({ levels }) => levels);

describe('parseLevelset', () => {
  it('reads chapters and levels, and fills short rows with outside', () => {
    const { levels, ...chapter } = CLEAN.chapters[0];
    assert.deepEqual(chapter, {
      name: 'Café (easy)',
      author: 'Parlour',
      tileSet: 'metal',
      open: true,
    });
    assert.deepEqual(levels[1].map.at(-1), 'aaa.....');
    assert.deepEqual(CLEAN.chapters[1].levels[0].figure, [' 5', ' 6']);
    assert.deepEqual([levelsOf(CLEAN).length, CLEAN.warnings], [4, []]);
  });

  it('reads all of Original', needs(ORIGINAL_LEVELSET, 'the Debian package lmarbles'), () => {
    const set = parseLevelset(readFileSync(ORIGINAL_LEVELSET));
    assert.deepEqual([levelsOf(set).length, set.warnings], [32, []]);
    const solved = ORIGINAL_LEVEL_1.reduce(
      marbles.play,
      marbles.start({ puzzle: levelsOf(set)[0] }),
    );
    assert.equal(marbles.score(solved), 1350);
  });

  it("reads the manual's dialect as time limits", () => {
    const manual = TEXT.replace('limit = moves;', '').replaceAll('limit =', 'time =');
    const expected = levelsOf(CLEAN).map((level) => ({ ...level, timed: true }));
    assert.deepEqual(levelsOf(parseLevelset(manual)), expected);
  });

  it('plays a level with both moves and time against its moves, unless <info> says time', () => {
    const both = (info) =>
      levelsOf(
        parseLevelset(
          TEXT.replace(/limit = (\d+);/g, 'time = 15; moves = $1;').replace('limit = moves;', info),
        ),
      );
    assert.deepEqual(both(''), levelsOf(CLEAN));
    assert.deepEqual(
      both('limit = time;'),
      levelsOf(CLEAN).map((level) => ({ ...level, limit: 15, timed: true })),
    );
  });

  it('warns once of a key that no level has', () => {
    const set = parseLevelset(TEXT.replace(/limit = \d+;/g, '$& bonus = 5;'));
    assert.deepEqual(levelsOf(set), levelsOf(CLEAN));
    assert.equal(set.warnings.length, 1);
    assert.match(set.warnings[0].message, /^Line \d+: A level has no key "bonus"/);
  });

  for (const [name, file] of Object.entries({
    'a byte order mark and CRLF': Buffer.from(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`),
    'Latin-1': Buffer.from(TEXT, 'latin1'),
    'UTF-16': Buffer.from(`\uFEFF${TEXT}`, 'utf16le'),
    'trailing spaces and empty lines': TEXT.replaceAll('\n', ' \t\n\n'),
    'capital keys and tags': TEXT.replace(/<.*>|\w+ =|metal|moves/g, (word) => word.toUpperCase()),
    'everything on one line': TEXT.replaceAll('\n', ''),
    'a comment of two lines': `(one;\ntwo)\n${TEXT}`,
  })) {
    it(`reads a file with ${name} like a clean one`, () =>
      assert.deepEqual(parseLevelset(file), CLEAN));
  }

  for (const [from, to, kept, message] of [
    ['34;', '33;', 1, 'Line 26: The figure needs 2 of marble 3, but the map has 1.'],
    ['wbw', 'wb ', 3, 'Line 61: The teleport "w" has no twin.'],
    ['a5 d ', 'a5 ? ', 2, 'Line 47: Unknown tile "?" in column 4.'],
    ['map_w = 8', 'map_w = 14', 1, 'Line 24: map_w is "14", but must be from 4 to 13.'],
    ['\naaa;', '', 1, 'Line 28: The map has 3 rows, but map_h is 4.'],
    ['a3  A 4a;', 'a3  A 4aa;', 1, 'Line 30: The row has 9 tiles, but map_w is 8.'],
    [/a {2}6[^]*/, '', 2, 'Line 48: The set breaks off: <map> of line 45 is never closed.'],
    [
      /<chapter>\nname = Second[^]*/,
      '',
      2,
      /Line 35: The set breaks off after 1 of the 2 chapters/,
    ],
  ]) {
    it(`keeps the levels before a fault: ${message}`, () => {
      const set = parseLevelset(TEXT.replace(from, to));
      assert.deepEqual(levelsOf(set), levelsOf(CLEAN).slice(0, kept));
      assert[message instanceof RegExp ? 'match' : 'equal'](set.warnings[0].message, message);
    });
  }

  it('throws when no level can be read', () => {
    assert.throws(() => parseLevelset(''), /Line 1: A levelset starts with <info>/);
    assert.throws(() => parseLevelset('\n<!DOCTYPE html><p>Sorry'), /Line 2: This is an HTML page/);
    assert.throws(() => parseLevelset(TEXT.replace('12;', '19;')), { line: 12 });
    assert.throws(() => parseLevelset(new Uint8Array(1_000_001)), /1 MB/);
  });
});
