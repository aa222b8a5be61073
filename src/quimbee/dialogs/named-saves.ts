import { fingerprint } from '../../core/hash.js';
import type { GameRecord } from '../../core/record.js';
import { replay } from '../../core/replay.js';
import { Session } from '../../shell/session.js';
import { uniqueId } from '../../shell/unique-id.js';
import type { QuimbeeGame } from '../game.js';
import { BOXES } from '../rules/boxes.js';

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
  sessionId: string;
  elapsed: number;
  /** Where the game may still count. Undefined for one that never can. */
  table?: string;
}

function tableOf({ shell, slot, element }: QuimbeeGame): string | undefined {
  return shell.occasion ? undefined : fingerprint([slot, element.seed]);
}

export function isNamed(entry: SaveEntry, name: string): boolean {
  return entry.name.toLowerCase() === name.toLowerCase();
}

export async function listSaves({ shell }: QuimbeeGame): Promise<SaveEntry[]> {
  return (await shell.store.read<SaveEntry[]>(LIST)) ?? [];
}

/** Saves the current game, in place of any of that name. Gives the new list, unless it failed. */
export function saveAs(game: QuimbeeGame, name: string): Promise<SaveEntry[] | undefined> {
  const { record, id: sessionId, elapsed, origin } = game.shell.session;
  const { players, level, round } = game.state;
  const table = origin.practice ? undefined : tableOf(game);
  const names = players.map((_, index) => game.nameOf(index));
  const turn = Math.min(round + 1, BOXES.length * level);
  return game.shell.store.transact(async (documents) => {
    const stored = (await documents.get<SaveEntry[]>(LIST)) ?? [];
    const id = stored.find((entry) => isNamed(entry, name))?.id ?? uniqueId();
    const others = stored.filter((entry) => entry.id !== id);
    const list = [{ id, name, date: Date.now(), names, level, turn }, ...others];
    documents.set(`named-${id}`, { record, sessionId, elapsed, table } satisfies SavedGame);
    documents.set(LIST, list);
    return list;
  });
}

export function deleteSave({ shell }: QuimbeeGame, id: string): Promise<SaveEntry[] | undefined> {
  return shell.store.transact(async (documents) => {
    const stored = (await documents.get<SaveEntry[]>(LIST)) ?? [];
    const list = stored.filter((entry) => entry.id !== id);
    documents.delete(`named-${id}`);
    documents.set(LIST, list);
    return list;
  });
}

/** Gives false if the save is gone. One from a daily game or another table goes on as practice. */
export async function restoreSave(game: QuimbeeGame, id: string): Promise<boolean> {
  const { shell } = game;
  const rules = await game.loadFullRules();
  const saved = await shell.store.read<SavedGame>(`named-${id}`);
  if (!saved) return false;
  const { record, sessionId, elapsed, table } = saved;
  const state = replay(rules, { ...record, moves: [] });
  const practice = !table || table !== tableOf(game);
  const origin = { config: record.config, seed: record.seed, practice };
  const snapshot = { id: sessionId, rulesVersion: rules.version, origin, state, elapsed };
  // Played anew, so that the autosave rewrites every move: this game may have gone another way since.
  const session = new Session(rules, snapshot, []);
  for (const move of record.moves) session.play(move);
  if (shell.session.underway) shell.flow.save(shell.occasion?.bookkeeping(shell.session));
  shell.flow.replace(session);
  return true;
}
