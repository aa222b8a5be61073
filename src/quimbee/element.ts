import { ParlourElement } from '../online/index.js';
import { option, toggle, wholeNumber, type ElementKind } from '../shell/index.js';
import { QuimbeeGame } from './game.js';
import { translations } from './translations.js';
import { playersOption } from './options.js';
import { MAX_LEVEL } from './rules/players.js';
import type { QuimbeeConfig, QuimbeeMove, QuimbeeState } from './rules/types.js';

/**
 * A dice game for one to six players, with wilds, computer players and a coach.
 *
 * @tag quimbee-table
 * @csspart players - The row of players with their totals.
 * @csspart sheet - The score pad.
 * @csspart tray - The area with the dice and their buttons.
 * @csspart die - Each die.
 * @cssprop --quimbee-table - The colour of the table. Text on it is light.
 * @cssprop --quimbee-paper - The colour of the score pad.
 * @cssprop --quimbee-ink - The colour of entries.
 * @cssprop --quimbee-die - The colour of the dice.
 * @cssprop --quimbee-pip - The colour of their pips.
 */
export class QuimbeeTable extends ParlourElement<QuimbeeConfig, QuimbeeState, QuimbeeMove> {
  /**
   * Fixes the players: up to six names between commas. `bot`, `bot:easy` and `bot:expert` are
   * computer players. The property also takes an array.
   * @attr
   */
  @option(playersOption) players: string[] | undefined;

  /**
   * Fixes the number of columns on each sheet, from 1 to 4. Without it the player chooses.
   * @attr
   */
  @option(wholeNumber(1, MAX_LEVEL, undefined)) level: number | undefined;

  /**
   * Turns the coach on, or off for good. Without it the player chooses. Coached games set no record.
   * @attr
   */
  @option(toggle(undefined)) coach: boolean | undefined;

  /** @internal */
  static override readonly kind: ElementKind<QuimbeeConfig> = {
    tag: 'quimbee-table',
    translations,
    choose: (attributes) => ({
      name: 'quimbee',
      game: (context) => new QuimbeeGame(context, attributes),
    }),
  };
}
