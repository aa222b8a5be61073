import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { dayAt, streaksOf } from '../../../src/core/calendar.ts';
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

  it('are not read if damaged or too long', () => {
    const values = [
      '',
      '%%%',
      btoa('[1,{}]'),
      btoa('"a"'),
      btoa(JSON.stringify(['x'.repeat(4000), {}])),
    ];
    assert.deepEqual(values.filter(decodeSharedGame), []);
  });
});
