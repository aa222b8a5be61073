import { ParlourError } from '../../../core/errors.js';
import { MEGABYTE } from '../../formats/limits.js';
import { findSkins, packSkins } from '../../formats/skin/lskin.js';
import type { LeftGame } from '../game.js';
import { BUILT_IN_SKINS } from './built-in.js';
import { messages } from './messages.js';
import { readFiles, readSkins, skinOf, sourcesAtUrls, warningsOf } from './open-skins.js';
import { Shelf, SHELF_BYTES } from './shelf.js';
import type { Skin } from './skin.js';

/** Gives a game the host's skins and the player's own. After an error it keeps those that it had. */
export class Wardrobe {
  readonly shelf: Shelf;
  /** The dialog takes this over, to list what is dropped on it. */
  onDrop: (files: File[]) => Promise<unknown> = (files) => this.open(files);
  readonly #game: LeftGame;
  #urls: string | undefined;
  #keptId = '';

  constructor(game: LeftGame) {
    this.#game = game;
    this.shelf = new Shelf(game.shell.store);
  }

  /** Follows the attribute and the setting. */
  async refresh(): Promise<void> {
    await Promise.all([
      this.#attempt(() => this.#followHost()),
      this.#attempt(() => this.#followPlayer()),
    ]);
  }

  /** Uses and keeps the skin in some files. Gives what to tell the player. */
  async open(files: File[]): Promise<string> {
    const { shell } = this.#game;
    const text = shell.translator(messages);
    shell.flow.interrupt();
    await this.#attempt(async () => {
      const sources = findSkins(await readFiles(files));
      const skins = await readSkins(sources);
      const name = skins.map((skin) => skin.name).join(', ');
      const id = await this.shelf.add(name, packSkins(skins));
      this.#wear(id ?? '', skins.map(skinOf));
      const news = text(id ? 'opened' : 'tooLarge', { name, megabytes: SHELF_BYTES / MEGABYTE });
      shell.notice = '';
      shell.say([news, ...warningsOf(sources).slice(0, 3)].join(' '));
    });
    return shell.notice || shell.status;
  }

  /** Chooses a kept skin, or with an empty id the usual ones. */
  choose(id: string): void {
    if (id) this.#game.changeSettings({ skin: id });
    else this.#wear('', undefined);
  }

  #wear(id: string, skins: Skin[] | undefined): void {
    this.#keptId = id;
    this.#game.ownSkins = skins;
    this.#game.changeSettings({ skin: id });
  }

  async #followHost(): Promise<void> {
    const { element } = this.#game;
    const urls = element.skin;
    if (urls === this.#urls) return;
    this.#urls = urls;
    const sources = urls ? await sourcesAtUrls(urls) : [];
    for (const warning of warningsOf(sources).slice(0, 10))
      console.warn(`<${element.localName}>: ${warning}`);
    const skins = (await readSkins(sources)).map(skinOf);
    if (urls === this.#urls) this.#game.hostSkins = skins.length ? skins : BUILT_IN_SKINS;
  }

  async #followPlayer(): Promise<void> {
    const id = this.#game.settings.skin;
    if (id === this.#keptId) return;
    this.#keptId = id;
    const packed = id ? await this.shelf.read(id) : undefined;
    const skins = packed && (await readSkins(findSkins(new Map([['archive', packed]]))));
    if (id === this.#keptId) this.#game.ownSkins = skins?.map(skinOf);
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    const { shell } = this.#game;
    try {
      await work();
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      shell.report(
        error.code,
        error.message,
        shell.translator(messages)('failed', { reason: error.message }),
      );
    }
    shell.requestUpdate();
  }
}
