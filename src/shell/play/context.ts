import type { Outcome } from '../../core/rules.js';
import type { GameContext, ScreenContext } from '../contract/context.js';
import type { Game } from '../contract/game.js';
import type { RoomPlace } from '../contract/room.js';
import type { Occasion } from '../occasions/occasion.js';
import type { Sitting } from './sitting.js';

/** What the context takes from the game's play. */
interface PlayServices {
  readonly sitting: Sitting;
  readonly game: Pick<Game, 'resignMove'>;
  readonly occasion: Occasion | undefined;
  readonly room?: RoomPlace;
  readonly state: unknown;
  readonly interactive: boolean;
  readonly daily: { stake: number | undefined } | undefined;
  readonly saveName: string;
  readonly elapsed: number;
  start(config?: unknown, seed?: string): Promise<void>;
}

export function gameContextOf(context: ScreenContext, play: PlayServices): GameContext {
  const { sitting } = play;
  /** The outcome of giving up, where the rules have a move for that. */
  const resignation = (): Outcome | undefined => {
    const [{ rules, state, underway }, move] = [sitting.match, play.game.resignMove];
    return move && underway ? rules.outcome(rules.play(state, move)) : undefined;
  };
  const own: Omit<GameContext, keyof ScreenContext> = {
    get match() {
      return sitting.match;
    },
    get state() {
      return play.state;
    },
    get isReplaying() {
      return !!sitting.replay;
    },
    get interactive() {
      return play.interactive;
    },
    get occasion() {
      return play.room ? 'room' : play.occasion?.kind;
    },
    get room() {
      return play.room;
    },
    get stake() {
      return resignation() === 'finished' ? undefined : play.daily?.stake;
    },
    get elapsed() {
      return play.elapsed;
    },
    get saveName() {
      return play.saveName;
    },
    play: (move) => !!context.connection && sitting.tryPlay(move),
    undo: () => sitting.interactive && sitting.match.undo(),
    redo: () => sitting.interactive && sitting.match.redo(),
    interrupt: () => sitting.interrupt(),
    start: (config, seed) => context.attempt(() => play.start(config, seed)),
    replace(match) {
      sitting.abandon();
      sitting.show(match, 'placed');
    },
    async mayLeave() {
      if (!sitting.match.underway) return true;
      sitting.interrupt();
      const late = await context.attempt(() => import('../dialogs/common.js'));
      return !!late && late.confirmLeaving(own as GameContext, resignation() === 'lost');
    },
  };
  return Object.setPrototypeOf(own, context);
}
