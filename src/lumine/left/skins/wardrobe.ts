import { codeOfError, ParlourError } from '../../../core/errors.js';
import { MEGABYTE } from '../../formats/limits.js';
import { findSkins, packSkins } from '../../formats/skin/lskin.js';
import type { LeftView } from '../view/model.js';
import { BUILT_IN_SKINS } from './built-in.js';
import { messages } from './messages.js';
import { readFiles, readSkins, skinOf, sourcesAtUrls, warningsOf } from './open-skins.js';
import { Shelf, SHELF_BYTES } from './shelf.js';
import type { Skin } from './skin.js';

type Wearer = Pick<LeftView, 'context' | 'settings' | 'attributes'>;

/** Gives a game the host's skins and the player's own. After an error it keeps those that it had. */
export class Wardrobe {
  readonly shelf: Shelf;
  /** The dialog takes this over, to list what is dropped on it. */
  onDrop: (files: File[]) => Promise<unknown> = (files) => this.open(files);
  readonly #game: Wearer;
  #hostSkins = BUILT_IN_SKINS;
  #ownSkins: Skin[] | undefined;
  #urls: string | undefined;
  #keptId = '';

  constructor(game: Wearer) {
    this.#game = game;
    this.shelf = new Shelf(game.context.store);
  }

  get hostSkins(): Skin[] {
    return this.#hostSkins;
  }

  get ownSkins(): Skin[] | undefined {
    return this.#ownSkins;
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
    const { context } = this.#game;
    const text = context.translator(messages);
    context.interrupt();
    await this.#attempt(async () => {
      const sources = findSkins(await readFiles(files));
      const skins = await readSkins(sources);
      const name = skins.map((skin) => skin.name).join(', ');
      const id = await this.shelf.add(name, packSkins(skins));
      this.#wear(id ?? '', skins.map(skinOf));
      const news = text(id ? 'opened' : 'tooLarge', { name, megabytes: SHELF_BYTES / MEGABYTE });
      context.voice.dismiss();
      context.voice.say([news, ...warningsOf(sources).slice(0, 3)].join(' '));
    });
    return context.voice.notice || context.voice.status;
  }

  /** Chooses a kept skin, or with an empty id the usual ones. */
  choose(id: string): void {
    if (id) this.#game.context.changeSettings({ skin: id });
    else this.#wear('', undefined);
  }

  #wear(id: string, skins: Skin[] | undefined): void {
    this.#keptId = id;
    this.#ownSkins = skins;
    this.#game.context.changeSettings({ skin: id });
  }

  async #followHost(): Promise<void> {
    const { attributes, context } = this.#game;
    const urls = attributes.skin;
    if (urls === this.#urls) return;
    this.#urls = urls;
    const sources = urls ? await sourcesAtUrls(urls) : [];
    for (const warning of warningsOf(sources).slice(0, 10))
      console.warn(`<${context.host.localName}>: ${warning}`);
    const skins = (await readSkins(sources)).map(skinOf);
    if (urls === this.#urls) this.#hostSkins = skins.length ? skins : BUILT_IN_SKINS;
  }

  async #followPlayer(): Promise<void> {
    const id = this.#game.settings.skin;
    if (id === this.#keptId) return;
    this.#keptId = id;
    const packed = id ? await this.shelf.read(id) : undefined;
    const skins = packed && (await readSkins(findSkins(new Map([['archive', packed]]))));
    if (id === this.#keptId) this.#ownSkins = skins?.map(skinOf);
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    const { context } = this.#game;
    try {
      await work();
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      context.voice.report(
        codeOfError(error, 'bad-skin'),
        error.message,
        context.translator(messages)('failed', { reason: error.message }),
      );
    }
    context.requestUpdate();
  }
}
