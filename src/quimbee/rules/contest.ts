import { soloSeating, type ContestGame } from '../../core/contest.js';
import { quimbeeSeating } from './seating.js';

const { rules, admit, view, foresee } = quimbeeSeating;

export const seating = soloSeating({ rules, admit, view, foresee });

export const contest: ContestGame = { seating, options: ['level'] };
