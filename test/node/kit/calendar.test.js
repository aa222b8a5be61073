import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readCalendar } from '../../../src/kit/formats/calendar.ts';

const definition = { options: { word: String, size: [4, 5], isHard: [false, true] } };
const read = (source) =>
  Object.fromEntries(
    [...readCalendar(source, definition)].map(([day, { config }]) => [day, config]),
  );
const TWO = { '2027-01-05': { word: 'añejo' }, '2027-01-16': { word: 'true' } };

describe('an editor’s calendar', () => {
  for (const [how, source] of Object.entries({
    'plain CSV': 'day,word\n2027-01-05,añejo\n2027-01-16,true\n',
    'semicolons and German dates': 'sep=;\r\nDatum;Word\r\n5.1.2027;añejo\r\n16.01.2027;true',
    'tabs in UTF-16': Buffer.from('\ufeffDate\tWord\n2027/1/5\tañejo\n1/16/2027\ttrue', 'utf16le'),
    'Latin-1': Buffer.from('word|día\nañejo|5 de enero de 2027\ntrue|16/01/2027', 'latin1'),
    'a title, empty rows and days to come':
      '"Words, by date",,\n,,\n\n Day , WORD ,\n2027-01-05 00:00:00, añejo ,mine\n,,\n"Sat, Jan 16, 2027",true,\n2027-01-17,,',
    'Japanese dates': '日付,word\n2027年1月5日,añejo\n２０２７／１／１６,true',
    'JSON by day': JSON.stringify(TWO),
    'a list in JSON':
      '\ufeff[{ "day": "2027-01-05", "word": "añejo" }, { "date": "2027-01-16", "config": { "word": "true" } }]',
  })) {
    it(`is read from ${how}`, () => assert.deepEqual(read(source), TWO));
  }

  it('gives options their types, and other cells the one that loses nothing', () => {
    assert.deepEqual(
      read('day,Size,Is hard,Top score,code,Open\n2027-01-05,5,yes,12,007,TRUE')['2027-01-05'],
      {
        ...{ size: 5, isHard: true },
        ...{ topScore: 12, code: '007', open: true },
      },
    );
  });

  it('reads whole numbers as spreadsheets write them, and null as an empty cell', () => {
    assert.deepEqual(read('day,size,par\n2027-01-05,5.00,１２')['2027-01-05'], {
      size: 5,
      par: 12,
    });
    assert.deepEqual(read('{ "2027-01-05": { "word": null } }'), {});
  });

  for (const [source, message] of [
    ['day;par\n2027-01-05;1.200', /^Line 2: The number "1.200" is ambiguous/],
    [
      'Title\nday,word\n2027-01-05,"a\nb"\n\n02/01/2027,c',
      /^Line 6: .*ambiguous: it may be 2027-01-02 or 2027-02-01/,
    ],
    ['day,word\n05.01.27,a', /^Line 2: .*ambiguous: it needs the whole year/],
    ['day,word\n2027-02-30,a', /^Line 2: "2027-02-30" is no date/],
    ['day,word\n2027-01-04T23:00:00Z,a', /^Line 2: .* is no date/],
    ['day,word\n46392,a', /^Line 2: "46392" is no date/],
    ['day,word\n,a', /^Line 2: A puzzle has no day/],
    ['day,word\n2027-01-05,a\n5.1.2027,b', /^Line 3: 2027-01-05 has a puzzle already, in line 2/],
    ['day,size\n2027-01-05,6', /^Line 2: size is one of 4, 5, not "6"/],
    ['day,word\n2027-01-05,a,b', /^Line 2: It has more cells/],
    ['day,word\n2027-01-05,"a\n2027-01-06,b', /^Line 2: A quotation mark/],
    ['day,word,Word\n2027-01-05,a,b', /^Line 2: .*word twice/],
    ['2027-01-05,a', /No row has the headings/],
    ['', /No row has the headings/],
    ['<!doctype html>', /web page/],
    ['{"2027-01-05": ', /no valid JSON/],
    ['{"2027-01-05": "a"}', /config is an object/],
    [`day,word${'\n'.repeat(40_001)}`, /more than 40000 rows/],
  ]) {
    it(`is refused: ${message.source} (${source.length})`, () =>
      assert.throws(() => read(source), { code: 'bad-puzzles', message }));
  }
});
