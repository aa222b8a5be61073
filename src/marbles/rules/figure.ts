import { marblesOf } from './tiles.js';
import type { Cell, Marble } from './types.js';

/** The marbles that form the figure, if any do. */
export function findFigure(marbles: Marble[], figure: string[]): Marble[] | undefined {
  const wanted = marblesOf(figure);
  const rows: Marble[][] = [];
  for (const marble of marbles) (rows[marble.y] ??= [])[marble.x] = marble;
  for (const anchor of marbles) {
    const at = ({ x, y }: Cell): Marble =>
      rows[y + anchor.y - wanted[0].y]?.[x + anchor.x - wanted[0].x];
    if (wanted.every((part) => at(part)?.kind === part.kind)) return wanted.map(at);
  }
  return undefined;
}
