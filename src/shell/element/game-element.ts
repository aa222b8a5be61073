import { isObject, jsonCopy } from '../../core/checks.js';
import { refuseMove } from '../../core/errors.js';
import { Match } from '../../core/match.js';
import { RECORD_VERSION, type GameRecord } from '../../core/record.js';
import { checkRecord } from '../../core/replay.js';
import type { AnyMove } from '../../core/rules.js';
import type { GameEventMap, Listening } from '../contract/events.js';
import { LocalSource } from '../play/local-source.js';
import type { Play } from '../play/play.js';
import type { Session } from '../session/session.js';
import { SessionElement } from './session-element.js';

export function playOf({ playing }: Session): Play {
  return playing ?? refuseMove('No game is showing.');
}

/** `refusal` is for a game that this browser does not hold. */
export function localSourceOf(session: Session, refusal: string): LocalSource {
  const { source } = playOf(session);
  return source instanceof LocalSource ? source : refuseMove(refusal);
}

function checkedMove(move: AnyMove): AnyMove {
  return isObject(move) ? jsonCopy(move) : refuseMove('A move is an object with a type.');
}

/** What a screen that is no game has for a record. */
function emptyRecord(game: string): GameRecord {
  return { version: RECORD_VERSION, game, rulesVersion: 1, config: {}, seed: '', moves: [] };
}

/**
 * What all Parlour elements share.
 *
 * @attr {string} lang - The language of the texts. Default: the page's.
 * @fires {CustomEvent<GameDetail>} game-ready - The game is restored and drawn.
 * @fires {CustomEvent<GameDetail>} game-start - A new game has begun. Not sent for a resumed one.
 * @fires {CustomEvent<GameDetail>} game-first-move - The player has really begun. Sent once for a game.
 * @fires {CustomEvent<GameDetails['game-move']>} game-move - A move was made or taken back.
 * @fires {CustomEvent<GameDetails['game-score']>} game-score - The score changed by `delta`, for a `reason`.
 * @fires {CustomEvent<GameDetails['game-end']>} game-end - The game is over. Sent once, with its `outcome` and `record`.
 * @fires {CustomEvent<GameDetail>} game-pause - The game was paused.
 * @fires {CustomEvent<GameDetail>} game-resume - The game goes on after a pause.
 * @fires {CustomEvent<GameDetails['game-error']>} game-error - Something went wrong: see `code` and `message`.
 * @slot start - Shown below the board until the first move, in place of the goal.
 * @slot end - Shown in the panel at the end of a game.
 * @slot won - Shown there if the game is won or finished.
 * @slot lost - Shown there if it is lost.
 * @csspart frame - The whole game.
 * @csspart toolbar - The bar at the top.
 * @csspart title - The game's name.
 * @csspart button - Each button of the toolbar.
 * @csspart banner - The line that names a daily game or a friend's, or says whose turn it is in a room.
 * @csspart stage - The area of play.
 * @csspart status - The line below the board.
 * @csspart dialog - Each dialog.
 * @csspart lobby - What a room shows before its game.
 * @csspart ending - The panel at the end of a game.
 * @cssprop [--parlour-height=640px] - The element's height. By default it is never more than the window's.
 * @cssprop [--parlour-font=system-ui] - The font family.
 * @cssprop [--parlour-radius=14px] - The roundness of corners.
 * @cssprop --parlour-surface - The background of toolbar, status line and dialogs.
 * @cssprop --parlour-text - The colour of text on that surface.
 * @cssprop --parlour-accent - The colour of main buttons.
 * @cssprop --parlour-on-accent - The colour of text on main buttons.
 * @cssprop --parlour-focus - The colour of the focus ring.
 */
export abstract class GameElement<
  Config = unknown,
  State = unknown,
  Move extends AnyMove = AnyMove,
> extends SessionElement {
  declare addEventListener: Listening<this, GameEventMap<Config, Move>, AddEventListenerOptions>;
  declare removeEventListener: Listening<this, GameEventMap<Config, Move>, EventListenerOptions>;

  /** A copy of the game's state. Undefined until `ready`. */
  get state(): State | undefined {
    return (this.currentSession && structuredClone(this.#match?.state ?? {})) as State | undefined;
  }

  /** The score of the current game. */
  get score(): number {
    return this.#match?.score ?? 0;
  }

  /** The game so far, as JSON that `verify` and `load` take. Undefined until `ready`. */
  get record(): GameRecord<Config, Move> | undefined {
    const session = this.currentSession;
    return (session && (this.#match?.record ?? emptyRecord(session.name))) as GameRecord<
      Config,
      Move
    >;
  }

  /** Whether the game is paused. */
  get paused(): boolean {
    return !!this.#match?.paused;
  }

  /** The moves that the rules allow now. In a room, those of the player's seat. */
  legalMoves(): Move[] {
    const { match, room } = this.currentSession?.playing ?? {};
    if (room) return jsonCopy(room.moves) as Move[];
    return (match?.rules.legalMoves(match.state) ?? []) as Move[];
  }

  /** Plays a move and gives the new state. Throws an error that says why if it is refused. */
  play(move: Move): State {
    const source = localSourceOf(this.requireSession(), 'In a room, a move is made with `send`.');
    source.playNow(checkedMove(move));
    return this.state!;
  }

  /** Like `play`, but it works in a room too, and settles when the move is stored. */
  async send(move: Move): Promise<State> {
    await this.inSession((session) => playOf(session).source.send(checkedMove(move)));
    return this.state!;
  }

  /** Takes the last move back, where the game allows that. Gives whether it did. */
  undo(): boolean {
    return this.requireSession().undo();
  }

  /** Plays again the move that was last taken back. Gives whether there was one. */
  redo(): boolean {
    return this.requireSession().redo();
  }

  /** Gives up the current game, without asking, and starts another. */
  newGame(): Promise<void> {
    return this.inSession(
      (session) =>
        session.playing && localSourceOf(session, 'In a room, the next game is a rematch.').start(),
    );
  }

  /** Shows the game of a record in place of the current one. It stays out of the statistics. */
  async load(record: GameRecord): Promise<void> {
    checkRecord(record);
    const copy = jsonCopy(record);
    await this.inSession((session) => {
      const play = playOf(session);
      localSourceOf(session, 'No record can be shown in a room.');
      play.show(Match.fromRecord(play.game.rules, copy), 'placed');
    });
  }

  /** Stops the clock and covers the board. */
  pause(): void {
    this.#match?.setPaused(true);
  }

  /** Goes on after a pause. */
  resume(): void {
    this.#match?.setPaused(false);
  }

  get #match(): Match | undefined {
    return this.currentSession?.playing?.match;
  }
}
