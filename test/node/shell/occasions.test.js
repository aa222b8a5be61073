import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { dayAt, isDay, streaksOf } from '../../../src/core/calendar.ts';
import { secondsToNextDay } from '../../../src/shell/dialogs/countdown.ts';
import { decodeSharedGame } from '../../../src/shell/occasions/link.ts';
import { linkTo } from '../../../src/shell/occasions/write-link.ts';

const [won, lost] = [{ outcome: 'won' }, { outcome: 'lost' }];

describe('the daily calendar', () => {
  it('takes the date of a time zone', () => {
    const moment = Date.parse('2027-01-01T03:00:00Z');
    assert.deepEqual(
      [dayAt(moment, 'America/New_York'), dayAt(moment, 'Asia/Tokyo')],
      ['2026-12-31', '2027-01-01'],
    );
  });

  it('knows days of 23 and 25 hours', () => {
    const hoursFrom = (moment) => secondsToNextDay(Date.parse(moment), 'Europe/Berlin') / 3600;
    assert.deepEqual(
      [hoursFrom('2027-03-28T00:00:00+01:00'), hoursFrom('2027-10-31T00:00:00+02:00')],
      [23, 25],
    );
  });

  it('keeps a streak until a day is missed or lost', () => {
    const history = { '2027-02-27': won, '2027-02-28': won, '2027-03-01': won };
    assert.deepEqual(streaksOf(history, '2027-03-02'), { current: 3, best: 3 });
    assert.deepEqual(streaksOf(history, '2027-03-03'), { current: 0, best: 3 });
    assert.deepEqual(streaksOf({ ...history, '2027-03-02': lost }, '2027-03-02'), {
      current: 0,
      best: 3,
    });
  });

  it('mends no streak from the archive, and breaks none', () => {
    const history = {
      '2027-03-01': won,
      '2027-03-02': { ...won, archive: true },
      '2027-03-03': won,
    };
    assert.deepEqual(streaksOf(history, '2027-03-03'), { current: 1, best: 1 });
  });

  it('knows which dates exist', () => {
    const texts = ['2028-02-29', '2027-02-29', '2027-13-01', '2027-01-5', '5.1.2027', ''];
    assert.deepEqual(texts.filter(isDay), ['2028-02-29']);
  });

  it('loses no streak to a game played under a wrong clock', () => {
    const history = {
      '2027-03-01': won,
      '2031-07-07': won,
      '1999-01-01': lost,
      '2027-03-02': won,
    };
    assert.deepEqual(streaksOf(history, '2027-03-02'), { current: 2, best: 2 });
  });
});

describe('share links', () => {
  const game = { seed: '桜 & <b>', config: { players: ['Zoë'] } };

  it("leave the host's query and fragment, and other games, as they are", () => {
    const link = linkTo(
      'https://example.com/p?q=a%20b+c&flag&parlour-a=old&parlour-a-2=x#/route?y=1',
      'parlour-a',
      game,
    );
    assert.match(
      link,
      /^https:\/\/example\.com\/p\?q=a%20b\+c&flag&parlour-a-2=x&parlour-a=[\w-]+#\/route\?y=1$/,
    );
    assert.deepEqual(decodeSharedGame(new URL(link).searchParams.get('parlour-a')), game);
  });

  it('need only the date for a daily game, and carry the mark to beat', () => {
    const valueOf = (shared) =>
      new URL(linkTo('https://example.com/', 'p', shared)).searchParams.get('p');
    const daily = { ...game, game: 'klondike', day: '2027-01-05', toBeat: -52 };
    assert.equal(valueOf(daily), 'klondike.2027-01-05.-52');
    assert.deepEqual(decodeSharedGame(valueOf(daily)), { ...daily, seed: '', config: {} });
    const free = { ...game, game: 'qombi', toBeat: 0 };
    assert.deepEqual(decodeSharedGame(valueOf(free)), free);
  });

  it('are not read if damaged or too long', () => {
    const values = [
      '',
      '%%%',
      'qombi.2027-02-30.5',
      btoa('[1,{}]'),
      btoa('"a"'),
      btoa(JSON.stringify(['x'.repeat(4000), {}])),
    ];
    assert.deepEqual(values.filter(decodeSharedGame), []);
  });
});
