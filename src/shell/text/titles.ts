import { CATALOGUE } from '../../catalogue.js';
import { messageTable } from './translation.js';

/** The built-in games' titles, by their names. */
export const titles = messageTable(
  'today-titles',
  Object.fromEntries(CATALOGUE.map(({ name, title }) => [name, title])),
);
