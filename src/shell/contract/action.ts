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
  /** Why it is disabled. It is shown and spoken when the player tries it all the same; if empty, nothing is. */
  refusal?: string;
  /** For a key that must not act twice by accident: a quick second press is dropped if this has changed. */
  meaning?: string;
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

/** What a key is called: as it is marked, and then as a US keyboard has it, where the two layouts share no such key. */
export function namesOfKey({ key = '', code }: KeyboardEvent): string[] {
  const own = key.length === 1 ? key.toLowerCase() : key;
  const isOtherScript = /^(?!\p{sc=Latin})[\p{L}\p{M}]$|^Process$/u.test(key);
  const usual = (isOtherScript ? /^(?:Key|Digit)(.)$/ : /^Digit(.)$/).exec(code)?.[1];
  return usual ? [own, usual.toLowerCase()] : [own];
}
