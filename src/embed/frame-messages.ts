export const GAME_EVENTS = [
  'open',
  'ready',
  'start',
  'first-move',
  'move',
  'score',
  'end',
  'pause',
  'resume',
  'error',
].map((name) => `game-${name}`);

export const COMMANDS = ['pause', 'resume', 'newGame'] as const;

/** What `embed.html` posts to its parent: a game's event, or its `height` as `{ height }`. */
export interface FrameReport {
  source: 'parlour';
  type: string;
  detail: Record<string, unknown>;
}

/** What the parent may post to it. `measure` asks for the height again. */
export interface FrameCommand {
  source: 'parlour';
  command: (typeof COMMANDS)[number] | 'measure';
}
