import type { Options } from '../../../core/identity.js';
import type { AnyMove, Rules } from '../../../core/rules.js';
import type { Documents } from '../documents.js';
import {
  pageNumbers,
  readParked,
  readSave,
  writeParked,
  writeSave,
  type Save,
  type SaveHead,
  type SaveStatus,
} from '../saves.js';
import type { Days } from '../days.js';
import type { FormerDocuments, FormerHead } from './former-documents.js';

export const HASHED_SAVE = /^save-\w+$/;

function statusOf({ snapshot, moveCount }: FormerHead, outcomeOf: Rules['outcome']): SaveStatus {
  if (outcomeOf(snapshot.state) !== 'playing') return 'over';
  return moveCount || snapshot.origin.arranged ? 'underway' : 'untouched';
}

/** Quimbee's locked dice had a document of their own, which names its game and move. */
function takePicks(former: FormerDocuments, { snapshot, moveCount }: FormerHead): unknown {
  const moment = `${snapshot.id}/${moveCount}`;
  const name = former
    .names(/^picks-/)
    .find((picks) => former.get<{ moment?: string }>(picks)!.moment === moment);
  return name && { ...former.take<object>(name), moment: moveCount };
}

async function takeSave(
  former: FormerDocuments,
  name: string,
  { version, outcome }: Pick<Rules, 'version' | 'outcome'>,
): Promise<Save | undefined> {
  const head = former.get<FormerHead>(name);
  if (!head) return undefined;
  const pages = pageNumbers(head.moveCount).map((page) => `${name}#${page}`);
  const moves = pages.flatMap((page) => former.get<AnyMove[]>(page) ?? []);
  if (moves.length !== head.moveCount || head.snapshot?.rulesVersion !== version) {
    return void (await former.setAside(name));
  }
  for (const part of [name, ...pages]) former.take(part);
  const { counted, ...snapshot } = head.snapshot;
  if ((snapshot.origin.config as Options).table) snapshot.origin.arranged = true;
  const status = statusOf(head, outcome);
  return {
    revision: [head.revision, 0],
    status,
    moveCount: head.moveCount,
    snapshot: { ...snapshot, notes: takePicks(former, head) },
    uncounted: status === 'over' && !counted,
    moves,
  };
}

function holdsProgress({ status, uncounted }: SaveHead): boolean {
  return status === 'underway' || !!uncounted;
}

/** Progress comes first, then the later day, then a result. The text sorts in that order. */
function weightOf(head: SaveHead): string {
  return [
    Number(holdsProgress(head)),
    head.snapshot.origin.day,
    Number(head.status === 'over'),
  ].join();
}

/** Several hashes may lead to one name. A game under way that finds it taken waits for its turn. */
export async function carrySave(
  former: FormerDocuments,
  documents: Documents,
  [from, to]: [hashed: string, name: string],
  rules: Pick<Rules, 'version' | 'outcome'>,
): Promise<void> {
  const save = await takeSave(former, from, rules);
  if (!save) return;
  const other = await readSave(documents, to);
  if (other?.snapshot.id === save.snapshot.id) {
    if (save.moveCount > other.moveCount) await writeSave(documents, to, save, other);
    return;
  }
  const [first, second] =
    other && weightOf(other) >= weightOf(save) ? [other, save] : [save, other];
  if (first === save) await writeSave(documents, to, save, other);
  if (second && holdsProgress(second))
    writeParked(documents, to, [...(await readParked(documents, to)), second]);
}

/** Format 1 knew of a day only whether it was a success. Of two spellings, a success stands. */
export async function carryDays(
  former: FormerDocuments,
  documents: Documents,
  [from, to]: [hashed: string, name: string],
): Promise<void> {
  const history = former.take<Record<string, boolean>>(from);
  if (!history) return;
  const days = (await documents.get<Days>(to)) ?? {};
  for (const [day, isSuccess] of Object.entries(history)) {
    if (isSuccess && (days[day]?.outcome ?? 'lost') === 'lost') days[day] = { outcome: 'finished' };
    days[day] ??= { outcome: 'lost' };
  }
  documents.set(to, days);
}
