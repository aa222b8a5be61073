import { ParlourError } from '../../core/errors.js';
import type { Doorway } from '../../shell/index.js';
import type { CardGame } from './definition.js';
import { BUILT_IN, registered, registrations } from './registry.js';

const FUNCTIONS = ['deal', 'moves', 'score', 'outcome', 'layout'] as const;

function checked(game: CardGame): CardGame {
  const hasTexts = game.texts?.title && game.texts.goal;
  const missing = FUNCTIONS.find((name) => typeof game[name] !== 'function');
  if (hasTexts && !missing) return game;
  const lack = missing ? `the function ${missing}` : 'texts with a title and a goal';
  throw new ParlourError('bad-game', `The game "${game.name}" needs ${lack}.`);
}

/** Not a closure: a minifier moves that into its caller, where it keeps a removed table alive. */
class Reopener {
  readonly #table: WeakRef<Doorway['host']>;

  constructor(table: Doorway['host']) {
    this.#table = new WeakRef(table);
  }

  handleEvent(): void {
    this.#table.deref()?.reopen();
  }
}

/** The host's game of that name. Klondike stands in until there is one. */
export async function findHostGame(name: string, doorway: Doorway): Promise<{ game: unknown }> {
  // A page's script that waits for the element to be defined gets its turn first.
  if (!registered.has(name)) await new Promise((resolve) => setTimeout(resolve));
  if (registered.has(name)) return { game: checked(registered.get(name) as CardGame) };
  registrations.addEventListener(name, new Reopener(doorway.host), { once: true });
  const names = [...BUILT_IN.keys(), 'sandbox', 'none', ...registered.keys()];
  doorway.complain(`game="${name}" is ignored. Expected ${names.join(', ')}.`);
  return BUILT_IN.get('klondike')!();
}
