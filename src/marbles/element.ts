import { ParlourElement } from '../online/index.js';
import { anyText, choice, option, toggle, wholeNumber, type ElementKind } from '../shell/index.js';
import { CampaignGame } from './campaign/game.js';
import { translations } from './translations.js';
import type { MarblesAttributes } from './options.js';
import { MAX_LEVELS } from './rules/puzzle-faults.js';
import { DIFFICULTIES } from './rules/scoring.js';
import type { Difficulty, MarblesConfig, MarblesMove, MarblesState } from './rules/types.js';

/**
 * A sliding puzzle: push the marbles until they form the figure.
 *
 * @tag marbles-board
 * @csspart board - The map with its marbles.
 * @csspart marble - Each marble.
 * @csspart figure - The picture of the figure to build.
 * @csspart readout - The counter of moves or seconds.
 * @cssprop --marbles-table - The colour around the map.
 * @cssprop --marbles-floor - The colour of the floor.
 * @cssprop --marbles-wall - The colour of the walls.
 */
export class MarblesBoard extends ParlourElement<MarblesConfig, MarblesState, MarblesMove> {
  /**
   * The URL of a levelset file. Without one, the built-in levels are played.
   * @attr
   */
  @option(anyText) src: string | undefined;

  /**
   * Shows only this level, locked or not. Counted from 1, across the set.
   * @attr
   */
  @option(wholeNumber(1, MAX_LEVELS, undefined)) level: number | undefined;

  /**
   * Fixes the difficulty. Without it the player chooses, starting at `normal`.
   * @attr
   */
  @option(choice(DIFFICULTIES, undefined)) difficulty: Difficulty | undefined;

  /**
   * Plays under this profile, which is created if need be.
   * @attr
   */
  @option(anyText) profile: string | undefined;

  /**
   * Shows the level editor. Its first draft is the set in `src`, if there is one.
   * @attr
   * @default false
   */
  @option(toggle(false)) editor!: boolean;

  static override properties = { levelset: { attribute: false, noAccessor: true } };

  /** @internal */
  static override readonly kind: ElementKind<MarblesAttributes> = {
    tag: 'marbles-board',
    translations,
    choose: async (attributes, doorway) =>
      attributes.editor
        ? (await import('./editor/choose.js')).chooseInEditor(attributes, doorway)
        : { name: 'marbles', game: (context) => new CampaignGame(context, attributes) },
  };

  #levelset: string | Uint8Array | ArrayBuffer | undefined;

  /** The text or the bytes of a levelset file. It outranks `src`. */
  get levelset(): string | Uint8Array | ArrayBuffer | undefined {
    return this.#levelset;
  }

  set levelset(source: string | Uint8Array | ArrayBuffer | undefined) {
    if (source === this.#levelset) return;
    this.#levelset = source;
    this.reopen();
  }
}
