#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { messageOf, ParlourError } from '../core/errors.js';
import { FormatError } from '../core/format-error.js';
import { UsageError, type Command, type Flags } from './command.js';
import { levelsCommands } from './levels.js';
import { skinCommands } from './skin.js';
import { verifyCommand } from './verify.js';

const COMMANDS: Command[] = [verifyCommand, ...levelsCommands, ...skinCommands];
const EXIT = { done: 0, badFile: 1, badCall: 2 };

function helpFor(commands: Command[]): string {
  const entries = commands.map(({ name, operands, usage, summary }) => {
    const call = ['parlour', name, ...operands, usage, '[--json]'].filter(Boolean).join(' ');
    return `  ${call}\n      ${summary}`;
  });
  return [
    'Usage:',
    ...entries,
    '',
    'A FILE of - is standard input. --json prints the result, or the error, as JSON.',
    'Exit status: 0 done, 1 a bad file, 2 a bad call.',
  ].join('\n');
}

function parseCall(command: Command, args: string[]): { operands: string[]; flags: Flags } {
  const options = { ...command.flags, json: { type: 'boolean' } } as const;
  try {
    const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length === command.operands.length)
      return { operands: positionals, flags: values };
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
  throw new UsageError(`"${command.name}" takes ${command.operands.join(' and ') || 'no file'}.`);
}

async function run(args: string[], asJson: boolean): Promise<number> {
  const words = args.filter((argument) => argument !== '--json');
  const command = COMMANDS.find(({ name }) =>
    name.split(' ').every((word, index) => word === words[index]),
  );
  if (words.includes('--help') || words.includes('-h')) {
    const group = COMMANDS.filter(({ name }) => name.split(' ')[0] === words[0]);
    console.log(helpFor(command ? [command] : group.length ? group : COMMANDS));
    return EXIT.done;
  }
  if (!command) {
    throw new UsageError(
      words.length ? `Unknown command "${words.slice(0, 2).join(' ')}".` : 'No command.',
    );
  }
  const { operands, flags } = parseCall(command, words.slice(command.name.split(' ').length));
  const report = await command.run(operands, { ...flags, json: asJson });
  console.log(asJson ? JSON.stringify(report.json) : report.text);
  return report.failed ? EXIT.badFile : EXIT.done;
}

function reportError(error: unknown, asJson: boolean): number {
  if (!(error instanceof ParlourError || error instanceof UsageError)) throw error;
  const isBadCall = error instanceof UsageError;
  const line = error instanceof FormatError ? error.line : undefined;
  if (asJson) console.log(JSON.stringify({ ok: false, error: error.message, line }));
  console.error(`parlour: ${error.message}${isBadCall ? `\n\n${helpFor(COMMANDS)}` : ''}`);
  return isBadCall ? EXIT.badCall : EXIT.badFile;
}

const args = process.argv.slice(2);
const asJson = args.includes('--json');
process.exitCode = await run(args, asJson).catch((error: unknown) => reportError(error, asJson));
