import { keyOfBoard, type Board, type BoardName } from '../core/protocol/boards.js';
import type { Account } from './account.js';
import { standingText } from './board-view.js';

/** How the player stands on the boards that they have entered. Each is fetched when it is first asked for. */
export class Standings {
  readonly #changed: () => void;
  readonly #boards = new Map<string, Board>();
  readonly #asked = new Map<string, number>();

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Empty until it is known. */
  textFor(account: Account, name: BoardName, language: string): string {
    if (!account.isEntered) return '';
    const key = keyOfBoard(name);
    if (this.#asked.get(key) !== account.version) {
      this.#asked.set(key, account.version);
      void this.#fetch(account, name, key);
    }
    const board = this.#boards.get(key);
    return board ? standingText(language, board) : '';
  }

  /** Others have played meanwhile. */
  outdate(): void {
    this.#asked.clear();
    this.#changed();
  }

  async #fetch(account: Account, name: BoardName, key: string): Promise<void> {
    const board = await account.board(name).catch(() => undefined);
    if (!board) return;
    this.#boards.set(key, board);
    this.#changed();
  }
}
