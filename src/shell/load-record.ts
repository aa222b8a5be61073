import { jsonCopy } from '../core/checks.js';
import type { GameRecord } from '../core/record.js';
import { checkRecord, replay } from '../core/replay.js';
import { Session } from './session.js';
import type { Shell } from './shell.js';

/** Shows a record's game. A bad record throws and changes nothing. */
export async function loadRecord(shell: Shell, source: unknown): Promise<void> {
  checkRecord(source);
  const record: GameRecord = jsonCopy(source);
  const rules = await shell.game.loadFullRules();
  const origin = { config: record.config, seed: record.seed, practice: true };
  shell.flow.replace(Session.start(rules, origin, replay(rules, record), record.moves));
}
