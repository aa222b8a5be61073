import { decodeSharedGame, linkValueFor, type Doorway } from '../../shell/index.js';
import type { Mode } from '../options.js';

/** The name under which the choice is stored, and which its events carry. */
export const CHOOSER = 'lumine';

/** A game, or `none` after going back to the choice. */
export type Choice = Mode | 'none';

/** What has been picked in each element since the page was opened. It outranks a friend's link. */
const picks = new WeakMap<object, Choice>();

export function pickForVisit(host: { reopen(): void }, choice: Choice): void {
  picks.set(host, choice);
  host.reopen();
}

function modeOfLink(host: HTMLElement): Mode | undefined {
  const shared = decodeSharedGame(linkValueFor(host, 'lumine-sweeper') ?? '');
  return shared && (shared.game === 'lumineLeft' || 'bpm' in shared.config ? 'left' : 'right');
}

/** The game of this visit, of a friend's link, or of the last visit; and the way to pick another. */
export async function findPick({
  host,
  openStore,
  reopen,
}: Doorway): Promise<[Choice | undefined, (choice: Choice) => void]> {
  const store = await openStore(CHOOSER);
  const pick = (choice: Choice): void => {
    picks.set(host, choice);
    void store.update('pick', () => choice);
    reopen();
  };
  return [picks.get(host) ?? modeOfLink(host) ?? (await store.read<Choice>('pick')), pick];
}
