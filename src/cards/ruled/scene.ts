import type { Card } from '../rules/cards.js';
import type { Table } from '../rules/table-rules.js';
import { ASPECT, type Scene, type ScenePile, type Size } from '../view/scene.js';
import type { Picture, TableLayout } from './definition.js';
import { Grid } from './layout.js';
import type { RuledView } from './model.js';

function withPicture(card: Card, picture?: Picture): Card {
  return picture && card.faceUp ? { ...card, frontArt: picture.url, label: picture.name } : card;
}

/** The player sees the cards that they hold. */
function cardsShown({ definition }: RuledView, table: Table, pile: string): readonly Card[] {
  const cards = table.getPile(pile);
  if (definition.seats?.holder(pile) !== table.seat) return cards;
  return cards.map((card) => (card.faceUp ? card : { ...card, faceUp: true }));
}

/** Where a game's piles and cards lie on a table of this size, with their names. */
export function sceneOf(game: RuledView, table: Table, layout: TableLayout, size: Size): Scene {
  const mirrored = !!game.definition.handed && game.settings.leftHanded;
  const grid = new Grid(layout, size, mirrored);
  const dress = game.definition.picture?.(table, game.pictures);
  const piles = layout.piles.map((pile): ScenePile => {
    const { name, label = name, caption, placeholder = 'outline', fan, dims } = pile;
    const cards = cardsShown(game, table, name);
    const isStuck = (position: number): boolean => !game.movesAt({ pile: name, position }).length;
    return {
      ...pile,
      ...grid.pointOf(pile),
      id: name,
      label: game.word(label),
      caption: caption && game.word(caption),
      placeholder: placeholder === 'none' ? undefined : placeholder,
      tappable: !!pile.tap,
      sideways: fan && fan !== 'down',
      cards: grid
        .spread(pile, dress ? cards.map((card) => withPicture(card, dress(card))) : cards)
        .map((card, index) => ({ ...card, dimmed: dims && isStuck(index + 1) })),
    };
  });
  const lowest = Math.max(...piles.map(({ aside, cards }) => (aside ? 0 : (cards.at(-1)?.y ?? 0))));
  const height = Math.ceil(lowest + grid.cardWidth * ASPECT);
  return {
    cardWidth: grid.cardWidth,
    piles,
    mirrored,
    height: height > size.height ? height + 4 : undefined,
  };
}
