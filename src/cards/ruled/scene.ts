import type { Table } from '../rules/table-rules.js';
import type { Scene, ScenePile, Size } from '../view/scene.js';
import type { TableLayout } from './definition.js';
import { Grid } from './layout.js';
import type { RuledView } from './model.js';

/** Where a game's piles and cards lie on a table of this size, with their names. */
export function sceneOf(game: RuledView, table: Table, layout: TableLayout, size: Size): Scene {
  const grid = new Grid(layout, size);
  const piles = layout.piles.map((pile): ScenePile => {
    const { name, label = name, caption, placeholder = 'outline', fan, dims } = pile;
    const isStuck = (position: number): boolean => !game.movesAt({ pile: name, position }).length;
    return {
      ...pile,
      ...grid.pointOf(pile),
      id: name,
      label: game.word(label),
      caption: caption && game.word(caption),
      placeholder: placeholder === 'none' ? undefined : placeholder,
      sideways: fan && fan !== 'down',
      cards: grid
        .spread(pile, table.getPile(name))
        .map((card, index) => ({ ...card, dimmed: dims && isStuck(index + 1) })),
    };
  });
  return { cardWidth: grid.cardWidth, piles };
}
