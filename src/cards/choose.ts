import { gameOfRoom } from '../core/room-id.js';
import { decodeSharedGame, linkValueFor, type Doorway, type Showing } from '../shell/index.js';
import { ruleOptionsOf, withNamedGame, type CardAttributes } from './options.js';
import type { CardGame } from './ruled/definition.js';
import { RuledGame } from './ruled/game.js';
import { findHostGame } from './ruled/host-games.js';
import { BUILT_IN } from './ruled/registry.js';

/** The folder of the store in which the player's choice of a game is kept. */
const CHOICE = 'choice';

type Choice = [name: string, change?: (name: string) => void];

/** A seed, a daily game or one of Klondike's options fixes Klondike as its name does. */
async function findChoice(attributes: CardAttributes, doorway: Doorway): Promise<Choice> {
  const { game, seed, daily, contest } = attributes;
  const { deal, draw, scoring } = ruleOptionsOf(attributes);
  const roomsGame = !withNamedGame.has(doorway.host) && gameOfRoom(attributes.room);
  if (roomsGame) return [roomsGame];
  if (withNamedGame.has(doorway.host) || seed || daily || contest || deal || draw || scoring)
    return [game];
  const store = await doorway.openStore(CHOICE);
  const link = linkValueFor(doorway.host, 'card-table');
  const linked = link && decodeSharedGame(link);
  const name = linked
    ? (linked.game ?? game)
    : (await store.read<{ game: string }>('settings'))?.game;
  const change = (chosen: string): void => {
    void store.update('settings', () => ({ game: chosen })).then(doorway.reopen);
  };
  return [
    BUILT_IN.has(name!) || (name === 'sandbox' && !linked) ? name! : game,
    linked ? undefined : change,
  ];
}

/** The game that the attribute `game` names, or else the one that the player has chosen. */
export async function chooseShowing(
  attributes: CardAttributes,
  doorway: Doorway,
): Promise<Showing> {
  const [name, change] = await findChoice(attributes, doorway);
  if (name === 'sandbox' || name === 'none') {
    const Free =
      name === 'none'
        ? (await import('./free/scripted.js')).ScriptedGame
        : (await import('./free/sandbox.js')).SandboxGame;
    return {
      name,
      game: (context) => Object.assign(new Free(context, attributes), { changeGame: change }),
    };
  }
  const definition = (await (BUILT_IN.get(name)?.() ?? findHostGame(name, doorway)))
    .game as CardGame;
  return {
    name: definition.name,
    game: (context) => new RuledGame(context, attributes, definition, change),
  };
}
