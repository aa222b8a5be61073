import { de } from './languages/de.js';
import { es } from './languages/es.js';
import { fr } from './languages/fr.js';
import { ja } from './languages/ja.js';

export const texts = {
  title: 'Sudoku',
  goal: 'Fill the grid so that each row, column and box has 1 to 9.',
  steering: 'The arrow keys move. 1 to 9: write a digit.',
  difficulty: 'Difficulty',
  'difficulty-easy': 'Easy',
  'difficulty-medium': 'Medium',
  'difficulty-hard': 'Hard',
  'difficulty-expert': 'Expert',
  givens: 'The editor’s puzzles',
  grid: 'Grid',
  digits: 'Digits',
  pencil: 'Pencil',
  erase: 'Erase',
  pencilOn: 'Pencil on: digits become marks.',
  pencilOff: 'Pencil off.',
  empty: 'empty',
  given: 'given',
  clash: 'clashes',
  marks: 'marks {digits}',
  inHint: 'in the hint',
  struck: 'not {digits}',
  left: '{count} left',
  isGiven: 'That digit is given.',
  isFilled: 'Erase the digit first.',
  cell: 'R{row}C{column}',
  row: 'row {number}',
  column: 'column {number}',
  box: 'box {number}',
  placed: '{digit} written.',
  clashing: '{digit} is already in this row, column or box.',
  full: 'The grid is full, but digits clash.',
  marked: '{digit} marked.',
  unmarked: 'Mark {digit} removed.',
  erased: 'Erased.',
  mistake: 'A mistake: {cells} is not {digits}.',
  beyond: 'This takes a technique that hints do not know. {cells} is {digits}.',
  hiddenSingle: 'Hidden single: in {house}, {digits} fits only in {cells}.',
  nakedSingle: 'Naked single: only {digits} fits in {cells}.',
  lockedDigit: 'Locked digit: in {house}, {digits} is in one of {cells}.',
  nakedPair: 'Naked pair: {cells} use up {digits} in {house}.',
  hiddenPair: 'Hidden pair: in {house}, {digits} fit only in {cells}.',
  nakedTriple: 'Naked triple: {cells} use up {digits} in {house}.',
  xWing: 'X-wing: {digits} is in two opposite corners of {cells}.',
  skyscraper: 'Skyscraper on {rest}: {digits} is in {first} or {second}.',
  xyWing: 'XY-wing: whatever {rest} gets, {digits} is in {first} or {second}.',
  strikes: 'So no {digits} in {cells}. Ask again.',
  verdict: '{difficulty}. Par for this puzzle is {time}.',
  helpPlay:
    'Choose a cell, and then a digit. The same digit again takes it out. Every puzzle has one solution, and needs no guess.',
  helpMarks:
    'With Pencil on, you note what a cell might be. A digit that stands twice in a row, column or box is red and underlined.',
  helpHints:
    'A hint names a technique and its cells: R4C2 is row 4, column 2. Three stars are for par, and two for twice that time.',
};

export const translations: Record<string, typeof texts> = { de, es, fr, ja };
