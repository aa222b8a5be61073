/** Something that the player can do, with its button and its keys. */
export interface Action {
  /** Stays the same across versions: redefined keys are stored under it. */
  id: string;
  label: string;
  /** Path data for a 24 × 24 icon, drawn as a line. */
  icon?: string;
  /** Values of `KeyboardEvent.key`; letters in lower case. The player may redefine them. */
  keys?: string[];
  /** Where its button is. For `board` the game draws one itself. Default: `menu`. */
  place?: 'toolbar' | 'menu' | 'board';
  disabled?: boolean;
  /** For an action that switches something on and off. */
  pressed?: boolean;
  /** Whether the system's key repeat runs it again. */
  repeats?: boolean;
  /** Whether it also works while the game is paused or a replay is showing. */
  anytime?: boolean;
  run(): void;
  /** Called when its key is let go. */
  release?(): void;
}

/** The key that the player chose for each action, by the action's id. */
export type KeyChoices = Record<string, string>;

export function keysOf(action: Action, choices: KeyChoices): string[] {
  if (choices[action.id]) return [choices[action.id]];
  const taken = Object.values(choices);
  return (action.keys ?? []).filter((key) => !taken.includes(key));
}

export function keyOf(event: KeyboardEvent): string {
  return event.key?.length === 1 ? event.key.toLowerCase() : event.key;
}
