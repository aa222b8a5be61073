import type { CardMove, CardSeats, Table } from '../rules/table-rules.js';

const DELAY_MS = { move: 800, pause: 1200 };

/** Outside a room, the person has the first seat. */
export function personsMoves(seats: CardSeats, table: Table, legal: CardMove[]): CardMove[] {
  return seats.toMove(table).includes(0) ? (seats.moves?.(table, 0) ?? legal) : [];
}

/** The computer has all the others. */
export function computersStep(
  seats: CardSeats,
  table: Table,
  legal: CardMove[],
): { move: CardMove; delay: number } | undefined {
  const due = seats.toMove(table);
  const seat = due.find(Boolean);
  if (!legal.length || (due.length && !seat)) return undefined;
  if (!seat) return { move: legal[0], delay: seats.pause?.(table) ?? DELAY_MS.pause };
  const move = seats.computer?.(table, seat) ?? (seats.moves?.(table, seat) ?? legal)[0];
  return { move, delay: DELAY_MS.move };
}
