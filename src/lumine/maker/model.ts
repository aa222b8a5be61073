import type { KeyOf, Translate } from '../../shell/index.js';
import type { FileKey } from '../formats/skin/lspec.js';
import type { Audition } from './audition.js';
import type { Draft, Review } from './draft.js';
import type { messages } from './messages.js';

/** Where a failure is shown: at a file's row, at the button for all files, or at the download. */
export type Spot = FileKey | 'files' | 'result';

/** What the maker's page shows, and what its controls do. */
export interface MakerView {
  readonly draft: Draft;
  readonly audition: Pick<Audition, 'playing'>;
  readonly text: Translate<KeyOf<typeof messages>>;
  readonly review: Review | undefined;
  readonly preview: { url: string; bpm: number } | undefined;
  /** Why the latest action failed. */
  readonly failure: { spot: Spot; reason: string } | undefined;
  readonly isKept: boolean;
  /** Set when there is a replacement to undo. */
  readonly former: object | undefined;
  /** Whether the question before starting again is showing. */
  readonly isAsking: boolean;
  change(edit: () => unknown): Promise<void>;
  changeSoon(): void;
  take(files: File[], place?: FileKey): Promise<void>;
  undo(): Promise<void>;
  tap(time: number): void;
  listen(): Promise<void>;
  hush(): void;
  download(): Promise<void>;
  downloadTemplate(): void;
  ask(isAsking: boolean): void;
  startAgain(): Promise<void>;
}
