import type { Offer } from '../../integrations/editors/offers.js';
import { entryOf } from '../support/manifest.js';

export interface Colour {
  property: string;
  label: string;
  /** The names of the offers that show it. Without it, all whose element has the property. */
  games?: string[];
}

const COLOURS: Colour[] = [
  { property: '--parlour-accent', label: 'Main buttons' },
  { property: '--parlour-on-accent', label: 'Text on main buttons' },
  { property: '--parlour-surface', label: 'Background' },
  { property: '--parlour-text', label: 'Text' },
  { property: '--parlour-focus', label: 'Keyboard focus ring' },
  { property: '--qombi-table', label: 'Table' },
  { property: '--qombi-sidebar', label: 'Side bar' },
  { property: '--qombi-text', label: 'Text in the side bar' },
  { property: '--qombi-highlight', label: 'Picked card' },
  { property: '--quimbee-table', label: 'Table' },
  { property: '--quimbee-paper', label: 'Score pad' },
  { property: '--quimbee-ink', label: 'Ink' },
  { property: '--quimbee-die', label: 'Dice' },
  { property: '--quimbee-pip', label: 'Spots on the dice' },
  { property: '--lumine-table', label: 'Around the board', games: ['mines', 'lumine'] },
  { property: '--lumine-tile', label: 'Covered cells', games: ['mines'] },
  { property: '--lumine-sweeper', label: 'Sweeping bar', games: ['mines'] },
  { property: '--marbles-table', label: 'Around the map' },
  { property: '--marbles-floor', label: 'Floor' },
  { property: '--marbles-wall', label: 'Walls' },
  { property: '--cards-felt', label: 'Table' },
  { property: '--cards-back', label: 'Card backs' },
  { property: '--cards-paper', label: 'Card faces' },
  { property: '--sudoku-paper', label: 'Grid' },
  { property: '--sudoku-ink', label: 'The player’s digits' },
];

export function coloursOf({ name, tag }: Offer): Colour[] {
  const known = new Set(entryOf(tag).cssProperties.map((property) => property.name));
  return COLOURS.filter(
    ({ property, games }) => known.has(property) && (games?.includes(name) ?? true),
  );
}
