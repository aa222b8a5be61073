import { Match } from '../../core/match.js';
import type { GameRecord } from '../../core/record.js';
import { replay } from '../../core/replay.js';
import { uniqueId } from '../../core/unique-id.js';
import type { Statistics } from '../../shell/index.js';
import { BOXES } from '../rules/boxes.js';
import { quimbee } from '../rules/quimbee.js';
import type { QuimbeeView } from '../view/model.js';

const LIST = 'named-saves';

/** A line of the list. The game itself is a document of its own, so that the list stays small. */
export interface SaveEntry {
  id: string;
  name: string;
  date: number;
  names: string[];
  level: number;
  turn: number;
}

interface SavedGame {
  record: GameRecord;
  /** Kept so that a game counts once, however often it is restored and finished. */
  matchId: string;
  elapsed: number;
  /** The save in whose place it may still count. Undefined for a game that never can. */
  saveName?: string;
  notes?: unknown;
}

function countingPlaceOf({ context }: QuimbeeView): string | undefined {
  return context.occasion ? undefined : context.saveName;
}

export function isNamed(entry: SaveEntry, name: string): boolean {
  return entry.name.toLowerCase() === name.toLowerCase();
}

/** Two devices may have given one name to two games. The later gets a number. The latest comes first. */
function toldApart(stored: SaveEntry[] = []): SaveEntry[] {
  const list: SaveEntry[] = [];
  for (const entry of stored.toSorted((one, other) => one.date - other.date)) {
    let { name } = entry;
    for (let count = 2; list.some((other) => isNamed(other, name)); count++)
      name = `${entry.name} (${count})`;
    list.unshift({ ...entry, name });
  }
  return list;
}

export async function listSaves({ context }: QuimbeeView): Promise<SaveEntry[]> {
  return toldApart(await context.store.read(LIST));
}

/** Saves the current game, in place of any of that name. Gives the new list, unless it failed. */
export function saveAs(game: QuimbeeView, name: string): Promise<SaveEntry[] | undefined> {
  const { record, id: matchId, elapsed, origin, notes } = game.context.match;
  const { players, level, round } = game.state;
  const saveName = origin.practice ? undefined : countingPlaceOf(game);
  const names = players.map((_, index) => game.nameOf(index));
  const turn = Math.min(round + 1, BOXES.length * level);
  return game.context.store.transact(async (documents) => {
    const stored = toldApart(await documents.get(LIST));
    const id = stored.find((entry) => isNamed(entry, name))?.id ?? uniqueId();
    const others = stored.filter((entry) => entry.id !== id);
    const list = [{ id, name, date: Date.now(), names, level, turn }, ...others];
    documents.set(`named-${id}`, { record, matchId, elapsed, saveName, notes } satisfies SavedGame);
    documents.set(LIST, list);
    return list;
  });
}

export function deleteSave({ context }: QuimbeeView, id: string): Promise<SaveEntry[] | undefined> {
  return context.store.transact(async (documents) => {
    const stored = toldApart(await documents.get(LIST));
    const list = stored.filter((entry) => entry.id !== id);
    documents.delete(`named-${id}`);
    documents.set(LIST, list);
    return list;
  });
}

/** Gives false if the save is gone. One from a daily game, another table or a game that has been counted goes on as practice. */
export async function restoreSave(game: QuimbeeView, id: string): Promise<boolean> {
  const { context } = game;
  const saved = await context.store.read<SavedGame>(`named-${id}`);
  if (!saved) return false;
  const { record, matchId, elapsed, saveName, notes } = saved;
  const statistics = await context.store.read<Statistics>('statistics');
  const isCounted = !!statistics?.recent.includes(matchId);
  const practice = isCounted || !saveName || saveName !== countingPlaceOf(game);
  const origin = { config: record.config, seed: record.seed, practice };
  const snapshot = { id: matchId, origin, state: replay(quimbee, record), elapsed, notes };
  context.replace(new Match(quimbee, snapshot, record.moves));
  return true;
}
