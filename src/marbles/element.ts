import { ParlourElement } from '../shell/element.js';
import { anyText, choice, option, toggle, wholeNumber } from '../shell/options.js';
import type { Shell } from '../shell/shell.js';
import { MarblesGame } from './game.js';
import { MAX_LEVELS } from './rules/puzzle-rules.js';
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

  protected readonly tag = 'marbles-board';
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

  protected createGame(shell: Shell): MarblesGame | Promise<MarblesGame> {
    return this.editor
      ? import('./editor/game.js').then(({ EditorGame }) => new EditorGame(shell))
      : new MarblesGame(shell);
  }

  protected override loadLanguages(): Promise<typeof import('./languages/index.js')> {
    return import('./languages/index.js');
  }
}
