import type { Puzzle } from '../rules/types.js';
import { firstLevel } from './first-level.js';

// prettier-ignore
export const levels: Puzzle[] = [
  firstLevel,
  {
    limit: 3,
    figure: ['3 ', '4 '],
    map: [
      'aaaaaaa',
      'a3  b a',
      'a     a',
      'ab    a',
      'a    4a',
      'a  b  a',
      'aaaaaaa',
    ],
  },
  {
    limit: 4,
    figure: ['151'],
    map: [
      'aaaaaaaa',
      'a  1   a',
      'a b    a',
      'a   5b a',
      'a  1   a',
      'aaaaaaaa',
    ],
  },
  {
    limit: 4,
    figure: ['2 ', '7 '],
    map: [
      'aaaaaaaaa',
      'a   d  7a',
      'a b   b a',
      'a b   b a',
      'a bbbbb a',
      'a   2   a',
      'aaaaaaaaa',
    ],
  },
  {
    limit: 5,
    figure: ['6 ', '3 '],
    map: [
      'aaaaaaaaa',
      'a   b   a',
      'a6  R   a',
      'ac  b  ca',
      'a   L 3 a',
      'a   b   a',
      'aaaaaaaaa',
    ],
  },
  {
    limit: 5,
    figure: ['48'],
    map: [
      'aaaaa.aaaaa',
      'a   a.a   a',
      'a  8a.a w a',
      'a w a.a   a',
      'a   a.a  4a',
      'ab  a.a  ba',
      'aaaaa.aaaaa',
    ],
  },
  {
    limit: 6,
    figure: ['91'],
    map: [
      'aaaaaaaaa',
      'a   b 1 a',
      'a  9B   a',
      'ac  b  ca',
      'a   b   a',
      'aaaaaaaaa',
    ],
  },
  {
    limit: 6,
    figure: ['2 2', ' 5 '],
    map: [
      '.aaaaaaa.',
      'aa     aa',
      'a     2 a',
      'a  b b2 a',
      'a 5     a',
      'aa     aa',
      '.aaaaaaa.',
    ],
  },
  {
    limit: 7,
    figure: ['736'],
    map: [
      'aaaaaaaaa',
      'a   u  7a',
      'a       a',
      'a6b3c b a',
      'a       a',
      'a   d   a',
      'aaaaaaaaa',
    ],
  },
  {
    limit: 8,
    figure: ['141'],
    map: [
      'aaaaa.aaaaa',
      'a   aaa   a',
      'a   1R    a',
      'a y aaa 4 a',
      'aaAaa.aaDaa',
      'a   aaa  1a',
      'a    L  y a',
      'a   aaa   a',
      'aaaaa.aaaaa',
    ],
  },
];
