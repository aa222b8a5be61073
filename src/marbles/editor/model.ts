import type { KeyOf, ScreenContext, Translate } from '../../shell/index.js';
import type { TileSet } from '../formats/levelset.js';
import type { MarblesAttributes } from '../options.js';
import type { MarblesTexts } from '../view/model.js';
import type { Desk, UndoHistory } from './desk.js';
import type { Part } from './draft.js';
import type { messages } from './messages.js';
import type { Notebook } from './notebook.js';

/** What the editor's tools and dialogs know of it. */
export interface EditorView {
  readonly context: ScreenContext;
  /** The game's texts, and the editor's own. */
  readonly text: MarblesTexts;
  readonly words: Translate<KeyOf<typeof messages>>;
  readonly desk: Desk;
  readonly notebook: Notebook;
  readonly limitChecker: { schedule(): void; cancel(): void; hurry(): Promise<void> };
  readonly problems: string[];
  readonly tileSet: TileSet;
  /** The tile that is painted. */
  brush: string;
  nameOf(tile: string, part?: Part): string;
}

/** What the editor and its trial of a level share, while the element goes from one to the other. */
export interface Workshop {
  readonly attributes: MarblesAttributes;
  /** The `src` without its query. */
  readonly src: string;
  /** Each set has a draft of its own. */
  readonly draftName: string;
  readonly history: UndoHistory;
  readonly notebook: Notebook;
  setTrying(isTrying: boolean): void;
}
