import { ParlourElement } from '../online/index.js';
import { anyText, choice, option, toggle, wholeNumber, type ElementKind } from '../shell/index.js';
import { chooseShowing } from './choose.js';
import { translations } from './translations.js';
import {
  backOption,
  gameOption,
  numberAmong,
  pictureList,
  ruleOption,
  type CardAttributes,
} from './options.js';
import { registerCardGame } from './ruled/registry.js';
import type { CardEngine } from './rules/engine/card-engine.js';
import type { EngineState } from './rules/engine/types.js';
import type { SandboxMove } from './rules/sandbox.js';
import type { CardConfig, CardMove, CardState } from './rules/table-rules.js';

/**
 * Klondike, FreeCell, Spider, Hearts, Pyramid, TriPeaks and Memory, a free table, and a table for card games of your own.
 *
 * @tag card-table
 * @fires {CustomEvent<CardActivateDetail>} card-activate - A card or an empty pile was tapped, or chosen by key. `preventDefault()` stops what would follow.
 * @fires {CustomEvent<CardDropDetail>} card-drop - Cards are about to be put down. `preventDefault()` refuses that.
 * @csspart felt - The table.
 * @csspart card - Each card.
 * @csspart slot - The place of each pile.
 * @csspart caption - The label below a pile.
 * @csspart readout - Each figure below the cards.
 * @cssprop --cards-felt - The colour of the table.
 * @cssprop --cards-back - The colour of the backs.
 * @cssprop --cards-paper - The colour of the cards.
 */
export class CardTable extends ParlourElement<
  CardConfig,
  CardState | EngineState,
  CardMove | SandboxMove
> {
  /** Adds a game for the `game` attribute. For pages that import no module. */
  static registerGame = registerCardGame;

  /**
   * `klondike`, `freecell`, `spider`, `hearts`, `pyramid`, `tripeaks`, `memory`, `sandbox`, `none`, or the name of a registered game. Without it the player may change game.
   * @attr
   * @default 'klondike'
   */
  @gameOption game!: string;

  /**
   * Fixes a patience to the deal of this number, from 1 to 1,000,000. FreeCell's are Microsoft's.
   * @attr
   */
  @ruleOption(wholeNumber(1, 1_000_000, undefined)) deal: number | undefined;

  /**
   * Fixes how many cards Klondike draws. Without it the player chooses, starting at 1.
   * @attr
   */
  @ruleOption(numberAmong(1, 3)) draw: 1 | 3 | undefined;

  /**
   * Fixes Klondike's scoring. Without it the player chooses, starting at `standard`.
   * @attr
   */
  @ruleOption(choice(['standard', 'vegas'], undefined)) scoring: 'standard' | 'vegas' | undefined;

  /**
   * Fixes how many suits Spider has. Without it the player chooses, starting at 1.
   * @attr
   */
  @ruleOption(numberAmong(1, 2, 4)) suits: 1 | 2 | 4 | undefined;

  /**
   * Fixes how well Hearts' computer players play. Without it the player chooses, starting at `normal`.
   * @attr
   */
  @ruleOption(choice(['normal', 'expert'], undefined)) opponents: 'normal' | 'expert' | undefined;

  /**
   * The names of Hearts' three computer players, clockwise, with commas between.
   * @attr
   */
  @option(anyText, { definesGame: false }) players: string | undefined;

  /**
   * Memory's pairs, from 2 to 26. Without it, one for each picture up to 12, or else 8.
   * @attr
   */
  @ruleOption(wholeNumber(2, 26, undefined)) pairs: number | undefined;

  /**
   * Memory's pictures, beside any `<img>` inside the element: `/cat.jpg Cat | /dog.jpg Dog`.
   * @attr
   */
  @option(pictureList) pictures: string | undefined;

  /**
   * The decks of `sandbox`, and of a new table with `none`: up to 16.
   * @attr
   * @default 1
   */
  @option(wholeNumber(1, 16, 1)) decks!: number;

  /**
   * `crimson`, `navy`, `plum`, `amber` or the URL of a picture, unless the player chooses another.
   * @attr
   */
  @option(backOption, { definesGame: false }) back: string | undefined;

  /**
   * The URL of the faces' pictures, in which `{card}` stands for a code such as `QH` or `TS`.
   * @attr
   */
  @option(anyText, { definesGame: false }) faces: string | undefined;

  /**
   * Green clubs and blue diamonds, unless the player chooses otherwise.
   * @attr four-colours
   * @default false
   */
  @option(toggle(false), { definesGame: false }) fourColours!: boolean;

  /** @internal */
  static override readonly kind: ElementKind<CardAttributes> = {
    tag: 'card-table',
    translations,
    choose: chooseShowing,
  };

  /** With `game="none"`, the engine whose table is drawn and saved. Undefined until `ready`. */
  get engine(): CardEngine | undefined {
    return (this.currentSession?.screen as { engine?: CardEngine } | undefined)?.engine;
  }
}
