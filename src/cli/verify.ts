import { parseJson } from '../core/json.js';
import { RECORD_LIMITS } from '../core/replay.js';
import { verify } from '../verify.js';
import type { Command } from './command.js';
import { readInput } from './read-input.js';

export const verifyCommand: Command = {
  name: 'verify',
  operands: ['FILE'],
  summary: 'Replays a game record, and prints its score and outcome.',
  async run([path]) {
    const verdict = verify(parseJson(await readInput(path, RECORD_LIMITS.bytes), 'bad-record'));
    return { json: verdict, text: `Score ${verdict.score}, ${verdict.outcome}` };
  },
};
