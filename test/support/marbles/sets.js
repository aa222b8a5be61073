import { writeLevelset } from '../../../src/marbles/formats/index.ts';

/** A level that `1,1d 1,3r` solves. Levels with other marbles are other levels. */
export function levelWith([first, second], more) {
  const map = ['aaaaaa', `a${first}   a`, 'a    a', `a   ${second}a`, 'aaaaaa'];
  return { map, figure: [first + second], limit: 2, ...more };
}

export const TWO_PUSHES = '1,1d 1,3r';

/** One push, which turns at an arrow. */
export const WITH_A_TURN = {
  map: ['aaaaa', 'a1 da', 'a   a', 'a  2a', 'aaaaa'],
  figure: ['1 ', '2 '],
  limit: 1,
};

export function chaptersOf(...levels) {
  return [{ name: 'Set', author: '', tileSet: 'stone', open: true, levels }];
}

export function setOf(...levels) {
  return writeLevelset({ chapters: chaptersOf(...levels) });
}
