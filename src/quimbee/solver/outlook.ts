import { sum } from '../../core/lists.js';
import { QUIMBEE_BOX } from '../rules/boxes.js';
import { BONUS_THRESHOLD, columnTotals, hasQuimbee } from '../rules/sheet.js';
import { entryWorth, HAS_QUIMBEE, type Prospect } from './position.js';
import type { Strategy } from './rank-moves.js';

/**
 * Appraises an entry as the final total to expect after it: the sum of each column's outlook,
 * times its multiplier. With one column and exact values, that is perfect play.
 */
export function outlookStrategy(prospect: Prospect): Strategy {
  return (sheet) => {
    const flag = hasQuimbee(sheet) ? HAS_QUIMBEE : 0;
    const columns = sheet.map((entries, index) => {
      const { subtotal, bonus } = columnTotals(entries, index);
      const position = flag + sum(entries.map((entry, box) => (entry === null ? 1 << box : 0)));
      const capped = Math.min(subtotal, BONUS_THRESHOLD);
      const ahead = prospect(position, capped);
      return {
        position,
        subtotal: capped,
        ahead,
        outlook: (index + 1) * (sum(entries.map(Number)) + bonus + ahead),
        gainFromQuimbee: (index + 1) * (prospect(position | HAS_QUIMBEE, capped) - ahead),
      };
    });
    const outlook = sum(columns.map((column) => column.outlook));
    const gainFromQuimbee = sum(columns.map((column) => column.gainFromQuimbee));
    return (index, box, entry) => {
      const column = columns[index];
      const gain =
        entryWorth(prospect, column.position, column.subtotal, box, entry) - column.ahead;
      const elsewhere = box === QUIMBEE_BOX && entry ? gainFromQuimbee - column.gainFromQuimbee : 0;
      return outlook + (index + 1) * gain + elsewhere;
    };
  };
}
