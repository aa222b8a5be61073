import type { Command } from './command.js';

export const skinCommands: Command[] = [];
