import type { Doorway, Showing } from '../shell/index.js';
import type { CardAttributes } from './options.js';
import type { CardGame } from './ruled/definition.js';
import { RuledGame } from './ruled/game.js';
import { findHostGame } from './ruled/host-games.js';
import { BUILT_IN } from './ruled/registry.js';

/** The game that the attribute `game` names. */
export async function chooseShowing(
  attributes: CardAttributes,
  doorway: Doorway,
): Promise<Showing> {
  const name = attributes.game;
  if (name === 'sandbox' || name === 'none') {
    const Free =
      name === 'none'
        ? (await import('./free/scripted.js')).ScriptedGame
        : (await import('./free/sandbox.js')).SandboxGame;
    return { name, game: (context) => new Free(context, attributes) };
  }
  const definition = (await (BUILT_IN.get(name)?.() ?? findHostGame(name, doorway)))
    .game as CardGame;
  return {
    name: definition.name,
    game: (context) => new RuledGame(context, attributes, definition),
  };
}
