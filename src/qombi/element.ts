import { ParlourElement } from '../online/index.js';
import { choice, option, toggle, type ElementKind } from '../shell/index.js';
import { QombiGame } from './game.js';
import { translations } from './translations.js';
import {
  BACKS,
  FACES,
  HIGHLIGHTS,
  paletteOption,
  SIZES,
  symbolsOption,
  type Palette,
  type QombiAttributes,
  type QombiSymbol,
} from './options.js';
import type { QombiConfig, QombiMove, QombiState } from './rules/types.js';

const LOOKS = { definesGame: false };

/**
 * A solitaire of patterns: find three cards on which each feature is all alike or all different.
 *
 * @tag qombi-game
 * @csspart table - The area of the twelve places.
 * @csspart card - Each card.
 * @csspart sidebar - The score, the timer and the deck.
 * @csspart deck - The deck's button.
 * @cssprop --qombi-table - The colour of the table.
 * @cssprop --qombi-sidebar - The colour of the side bar.
 * @cssprop --qombi-text - The colour of the side bar's text.
 * @cssprop --qombi-face - The face of the cards, as a CSS background.
 * @cssprop --qombi-back - The back of the cards, as a CSS background.
 * @cssprop --qombi-highlight - The colour that marks a selected card.
 */
export class QombiElement extends ParlourElement<QombiConfig, QombiState, QombiMove> {
  /**
   * Fixes whether the game is timed. Without it the player chooses.
   * @attr
   */
  @option(toggle(undefined)) timed: boolean | undefined;

  /**
   * Fixes whether the game explains itself and gives advice. Such games are marked as helped.
   * @attr
   */
  @option(toggle(undefined)) learn: boolean | undefined;

  /**
   * The card colours: `standard`, `protan`, `deutan`, `tritan`, `achromat`, or three like `gold #b8860b`.
   * @attr
   * @default 'standard'
   */
  @option(paletteOption, LOOKS) palette!: Palette;

  /**
   * Adds a mark to each card that tells its colour.
   * @attr
   * @default false
   */
  @option(toggle(false), LOOKS) marks!: boolean;

  /**
   * Takes three cards as soon as the third is selected.
   * @attr auto-commit
   * @default false
   */
  @option(toggle(false), LOOKS) autoCommit!: boolean;

  /**
   * The paper of the cards.
   * @attr
   * @default 'plain'
   */
  @option(choice(FACES), LOOKS) face!: 'plain' | 'linen' | 'framed' | 'dotted';

  /**
   * The pattern on their backs.
   * @attr
   * @default 'lattice'
   */
  @option(choice(BACKS), LOOKS) back!: 'lattice' | 'stripes' | 'rings' | 'checks';

  /**
   * How a selected card is shown.
   * @attr
   * @default 'ring'
   */
  @option(choice(HIGHLIGHTS), LOOKS) highlight!: 'ring' | 'lift' | 'glow' | 'corner';

  /**
   * How much of the table the cards fill.
   * @attr
   * @default 'large'
   */
  @option(choice(SIZES), LOOKS) size!: 'large' | 'medium' | 'small';

  /**
   * Three shapes of the host's own. The attribute takes them as JSON.
   * @attr
   */
  @option(symbolsOption, LOOKS) symbols: QombiSymbol[] | undefined;

  /** @internal */
  static override readonly kind: ElementKind<QombiAttributes> = {
    tag: 'qombi-game',
    translations,
    choose: (attributes) => ({
      name: 'qombi',
      game: (context) => new QombiGame(context, attributes),
    }),
  };
}
