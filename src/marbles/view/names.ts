import { hitsLeft, kindOf, pointing } from '../rules/tiles.js';
import type { MarblesTexts } from './model.js';

export function nameOf(text: MarblesTexts, tile: string, marbleKind?: string): string {
  const direction = pointing(tile);
  const tileName = text(kindOf(tile)!, {
    direction: direction ? text(direction) : '',
    name: tile.toUpperCase(),
    count: hitsLeft(tile),
  });
  if (!marbleKind) return tileName;
  return text('marble', { kind: marbleKind }) + (tile === ' ' ? '' : `, ${tileName}`);
}

export function describeFigure(text: MarblesTexts, figure: string[]): string {
  const rows = figure.map((row, index) => {
    const names = [...row.trimEnd()].map((kind) => (/\d/.test(kind) ? kind : text('blank')));
    return text('figureRow', { row: index + 1, marbles: names.join(', ') });
  });
  return `${text('figure')}. ${rows.join(' ')}`;
}

/** Changes when the names do, so that what is guarded against needless renders gets the new ones. */
export function wordingOf(text: MarblesTexts): string {
  return text('floor') + text('wall') + text('marble') + text('figure');
}
