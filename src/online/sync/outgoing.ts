import { sum } from '../../core/lists.js';
import {
  bytesOfItem,
  ITEMS_AT_ONCE,
  PIECE_LENGTH,
  type SentItem,
} from '../../core/protocol/progress.js';
import { kindOf } from '../../shell/storage/merge/groups.js';
import { plain } from '../../shell/storage/merge/plain.js';
import { isUnsent, nameOf, type Entry, type Ledger } from './ledger.js';
import { splitKey } from './marks.js';

/** A request has no more than this, or else one item. So it has at most one in pieces. */
const CHARACTERS_AT_ONCE = 2 * PIECE_LENGTH;
/** What is longer, and no game, is a file such as a skin or a levelset. */
const LONGEST_SETTING = 50_000;

export interface Outgoing {
  items: SentItem[];
  /** Whether a file has been left out for lack of room. */
  lacksRoom: boolean;
}

function itemOf(
  key: string,
  [member, { version, text, base }]: [string, Entry],
  isWhole: boolean,
): SentItem {
  const isFile = (text?.length ?? 0) > LONGEST_SETTING && kindOf(splitKey(key)[1]) === plain;
  const item = { name: nameOf(key, member), version, text };
  if (isFile) return { ...item, isFile };
  return base && !isWhole && text!.length <= PIECE_LENGTH
    ? { ...item, base, text: text!.slice(base.length) }
    : item;
}

/** A deletion follows what takes its place, so that a request which is never sent loses nothing. */
async function unsentIn(ledger: Ledger, key: string, isWhole: boolean): Promise<SentItem[]> {
  return Object.entries(await ledger.entries(key))
    .filter(([, entry]) => isUnsent(entry))
    .map((entry) => itemOf(key, entry, isWhole))
    .sort((one, other) => Number(one.text === undefined) - Number(other.text === undefined));
}

function firstThatFit(items: SentItem[]): SentItem[] {
  let length = 0;
  const fits = ({ name, text = '', base }: SentItem, index: number): boolean =>
    (length += sum([name.length, text.length, base?.length ?? 0])) <= CHARACTERS_AT_ONCE || !index;
  return items.slice(0, ITEMS_AT_ONCE).filter(fits);
}

/** The next items to send. Files come last and alone, so that they hold nothing up. */
export async function outgoing(ledger: Ledger, isWhole: boolean): Promise<Outgoing> {
  const { fileRoom } = ledger.position;
  if (fileRoom === undefined) return { items: [], lacksRoom: false };
  const keys = (await ledger.unsentGroups()).slice(0, ITEMS_AT_ONCE);
  const all = (await Promise.all(keys.map((key) => unsentIn(ledger, key, isWhole)))).flat();
  const [files, others] = [all.filter(({ isFile }) => isFile), all.filter(({ isFile }) => !isFile)];
  if (others.length) return { items: firstThatFit(others), lacksRoom: false };
  const file = files.find(({ name, text }) => bytesOfItem(name, text) <= fileRoom);
  return { items: file ? [file] : [], lacksRoom: !file && files.length > 0 };
}
