import { codeOfError, messageOf, ParlourError, refuseMove } from '../core/errors.js';
import type { AnyMove } from '../core/rules.js';
import { NO_SEAT } from '../core/seating.js';
import { GameElement, localSourceOf, playOf } from '../shell/element/game-element.js';
import { anyText, option, toggle, tokenText } from '../shell/element/options.js';
import type { MatchSource, Play } from '../shell/play/play.js';
import type { OnlineGame } from './online-game.js';
import type { OpenedRoom } from './room-address.js';

/** A game that a server can join. All that is needed for that loads only where `server` is set. */
export abstract class ParlourElement<
  Config = unknown,
  State = unknown,
  Move extends AnyMove = AnyMove,
> extends GameElement<Config, State, Move> {
  /**
   * The address of the site's Parlour server, for leaderboards, progress on every device and rooms.
   * @attr
   */
  @option(anyText) server: string | undefined;

  /**
   * With `server`: the name that others see. Results are then sent without asking, and each name is another guest.
   * @attr player-name
   */
  @option(anyText, { definesGame: false }) playerName: string | undefined;

  /**
   * With `server`: the site's proof of who is signed in, a JSON Web Token. It decides whose data is shown.
   * @attr
   */
  @option(tokenText, { definesGame: false }) token: string | undefined;

  /**
   * With `server`: the id of the room to join.
   * @attr
   */
  @option(anyText) room: string | undefined;

  /**
   * With `server`: the id of the contest to show.
   * @attr
   */
  @option(anyText) contest: string | undefined;

  /**
   * With `server`: sends it counts of starts and finishes, which name nobody.
   * @attr count-plays
   * @default false
   */
  @option(toggle(false)) countPlays!: boolean;

  /** The player's seat in a room, from 0. Undefined for a watcher, and outside a room. */
  get seat(): number | undefined {
    const seat = this.currentSession?.room?.heldSeat;
    return seat === NO_SEAT ? undefined : seat;
  }

  /** With `server`: opens a room for this game, and enters it. Friends join by the `url`. */
  async openRoom(): Promise<OpenedRoom> {
    let opened!: OpenedRoom;
    await this.inSession(async (session) => {
      localSourceOf(session, 'The element is in a room already.');
      opened = await (await this.#joinServer(playOf(session))).openRoom();
    });
    await this.ready;
    return opened;
  }

  /** For whoever opened the room: gives the seats that must be filled to the computer, and starts. In a contest, it begins the attempt. */
  startRoom(): Promise<void> {
    return this.inSession((session) => {
      const { source } = playOf(session);
      return source.begin?.() ?? refuseMove('The element is in no room. Call openRoom first.');
    });
  }

  /** @internal */
  override findSource(play: Play): MatchSource | Promise<MatchSource> {
    const { server, room, contest } = this;
    const needy = { room, contest, 'count-plays': this.countPlays };
    for (const [name, value] of server ? [] : Object.entries(needy))
      if (value) this.complain(`${name}="${`${value}`.slice(0, 60)}" is ignored without server.`);
    if (server && contest)
      return import('./contests/contest-source.js').then(
        (late) => new late.ContestSource(play, contest),
      );
    if (!server || !(room || location.search.includes('=room.'))) return super.findSource(play);
    return import('./rooms/room-source.js').then(
      (late) => late.roomSourceFor(play) ?? super.findSource(play),
    );
  }

  /** @internal */
  playShown(play: Play): void {
    const join = (): Promise<unknown> =>
      this.#joinServer(play).catch((error: unknown) => {
        if (codeOfError(error, 'load-failed') !== 'bad-attribute') throw error;
        this.complain(messageOf(error));
      });
    if (this.server && !play.room) void play.context.insist(join);
    if (this.server && this.countPlays && play.game.standing) {
      const { state } = play.match;
      void play.context
        .insist(() => import('./play-counter.js'))
        .then((late) => late.countPlays(play, play.match.state !== state));
    }
  }

  async #joinServer(play: Play): Promise<OnlineGame> {
    if (!this.server) throw new ParlourError('bad-attribute', 'A room needs the attribute server.');
    const late = await import('./online-game.js');
    return (play.addition ??= new late.OnlineGame(play)) as OnlineGame;
  }
}
