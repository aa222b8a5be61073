import { html, nothing, type TemplateResult } from 'lit';
import { ParlourError, refuseMove } from '../../core/errors.js';
import { Match, type Subscriber } from '../../core/match.js';
import { CONTEST_ID, type Contest } from '../../core/protocol/contests.js';
import { resultOf, type Result } from '../../core/result.js';
import type { AnyMove } from '../../core/rules.js';
import { NO_SEAT, type Seating } from '../../core/seating.js';
import type { Action } from '../../shell/contract/action.js';
import type { GameContext } from '../../shell/contract/context.js';
import type { RoomPlace } from '../../shell/contract/room.js';
import { confirm } from '../../shell/dialogs/confirm.js';
import { endingStyles } from '../../shell/dialogs/ending-styles.js';
import { startReplay } from '../../shell/dialogs/replay.js';
import { dialogStyles } from '../../shell/dialogs/styles.js';
import { Autoplay } from '../../shell/play/autoplay.js';
import type { PanelMaker } from '../../shell/play/ending.js';
import type { MatchSource, Play } from '../../shell/play/play.js';
import { isPrompt } from '../../shell/storage/patience.js';
import { formatDuration } from '../../shell/text/duration.js';
import { focusBoard } from '../../shell/view/focus.js';
import { BoardPanel, PODIUM } from '../board-panel.js';
import { loadOnlineTexts } from '../messages.js';
import { OnlineBase } from '../online-base.js';
import { asIllegalMove, ServerRefusal } from '../refusal.js';
import { messages as roomMessages } from '../rooms/messages.js';
import { nameIn } from '../rooms/model.js';
import { roomStyles } from '../rooms/styles.js';
import { boardStyles, nameFormStyles, resultStyles } from '../styles.js';
import type { AttemptMatch } from './attempt-match.js';
import { FollowedContest } from './contest.js';
import { ContestCover } from './cover.js';
import { contestEnding } from './ending.js';
import { messages, type ContestText } from './messages.js';
import type { ContestModel } from './model.js';
import { contestStyles } from './styles.js';

/** `ready` waits this long for the server. */
const PATIENCE_MS = 5000;
const NOT_IN_CONTESTS = ['new-game', 'restart', 'pause', 'hint'];
const NO_MOVES: AnyMove[] = [];
const FLAG = 'M6 21V4h12l-3 4 3 4H6';

/** The one attempt at a contest, which a server holds. It counts for no statistics here. */
export class ContestSource implements MatchSource, ContestModel, RoomPlace, Subscriber {
  readonly isPractice = true;
  readonly seat = 0;
  readonly context: GameContext;
  readonly text: ContestText;
  readonly base: OnlineBase;
  readonly standings: BoardPanel;
  followed!: FollowedContest;
  readonly #play: Play;
  readonly #id: string;
  #cover!: ContestCover;
  /** Stands behind the cover until there is a game. It is of no contest's deal. */
  #blank!: Match;
  #clockTimer: ReturnType<typeof setTimeout> | undefined;
  #was = { isCovered: true, isOffline: false };
  /** What the standings were last read after. */
  #readAfter = '';
  #closeDialog: (() => void) | undefined;

  constructor(play: Play, id: string) {
    const { context } = (this.#play = play);
    const base = (this.base = new OnlineBase(context, context.player));
    [this.context, this.text, this.#id] = [context, context.translator(messages), id];
    this.standings = new BoardPanel({
      get account() {
        return base.account;
      },
      get language() {
        return context.language;
      },
      root: context.root,
      changed: context.requestUpdate,
      replay: { label: (name) => this.text('replayOf', { name }), run: this.replay },
    });
  }

  get #own(): AttemptMatch | undefined {
    return this.followed.visit?.match;
  }

  get result(): Result {
    return { ...resultOf(this.#play.match, { feat: this.#own?.ending?.feat }), practice: true };
  }

  get heldSeat(): number {
    return this.#own ? this.seat : NO_SEAT;
  }

  get isSecret(): boolean {
    return !this.#own?.wholeRecord;
  }

  get moves(): AnyMove[] {
    return this.isCovered || this.context.isReplaying ? NO_MOVES : this.#own!.offered;
  }

  get isCovered(): boolean {
    const [{ contest, failure }, own] = [this.followed, this.#own];
    if (this.context.isReplaying) return false;
    return !own || !!failure || (contest?.status === 'closed' && !own.isOver);
  }

  get actions(): Action[] {
    const { game } = this.#play;
    const own = game.actions.filter(
      ({ id, place }) => place === 'board' || !(this.isCovered || NOT_IN_CONTESTS.includes(id)),
    );
    if (this.isCovered) return own;
    const run = this.showStandings;
    const standings = {
      id: 'standings',
      label: this.text('standings'),
      icon: PODIUM,
      anytime: true,
      run,
    };
    const givingUp = { id: 'give-up', label: this.text('giveUp'), icon: FLAG, run: this.#giveUp };
    const mayGiveUp = game.resignMove && this.#own?.underway && !this.context.isReplaying;
    return [...own, ...(mayGiveUp ? [{ ...givingUp, place: 'toolbar' as const }] : []), standings];
  }

  async open(): Promise<boolean> {
    const [play, { context, base }] = [this.#play, this];
    const seating = await this.#loadSeating();
    this.followed = new FollowedContest({
      ...{ id: this.#id, context, base, seating },
      fits: (contest) => this.#fits(contest),
      show: (match, isNew) => context.isReplaying || play.show(match, isNew ? 'started' : 'found'),
    });
    this.#cover = new ContestCover(this);
    play.room = this;
    play.subscribe([this.followed], [new Autoplay(context, play.game), this]);
    context.addStyles(
      dialogStyles,
      endingStyles,
      nameFormStyles,
      boardStyles,
      resultStyles,
      roomStyles,
      contestStyles,
    );
    this.#blank = Match.start(seating.rules, { config: {}, seed: '' });
    play.show(this.#blank, 'found');
    if (!context.connection) return false;
    this.followed.connected(context.connection);
    await isPrompt(this.followed.arrived, PATIENCE_MS);
    return false;
  }

  begin(): Promise<void> {
    return this.followed.start();
  }

  async send(move: AnyMove): Promise<void> {
    await (this.#own ?? refuseMove('The attempt has not begun. Call startRoom first.'))
      .send(move)
      .catch(asIllegalMove);
  }

  nameOf(seat: number): string {
    const outline = this.followed.visit?.client.outline;
    if (!seat) return this.base.text('player');
    const text = this.context.translator(roomMessages);
    return outline ? nameIn(outline, seat, text) : `${text('computer')} ${seat}`;
  }

  /** A replay comes after the close, when nothing is secret. */
  viewOf(state: unknown): unknown {
    return state;
  }

  connected(signal: AbortSignal): void {
    signal.addEventListener('abort', () => clearTimeout(this.#clockTimer));
  }

  /** After another entrant's game, the player's own is back. */
  replayChanged(): void {
    const own = this.#own ?? this.#blank;
    if (!this.context.isReplaying && this.#play.match !== own) this.#play.show(own, 'found');
  }

  updated(): void {
    const [{ context, isCovered }, { isOffline }, own] = [this, this.followed, this.#own];
    clearTimeout(this.#clockTimer);
    if (own?.underway && !isCovered && context.connection)
      this.#clockTimer = setTimeout(context.requestUpdate, 1010 - (own.elapsed % 1000));
    const hasFocus = context.root.activeElement && !context.hasDialog;
    if (this.#was.isCovered && !isCovered && hasFocus && !context.isReplaying)
      focusBoard(context.root);
    if (isOffline && !this.#was.isOffline && !isCovered)
      context.voice.announce(this.text('offline'));
    this.#was = { isCovered, isOffline };
    this.#followStandings();
  }

  renderBanner(): TemplateResult | undefined {
    const [{ contest, isOffline }, own] = [this.followed, this.#own];
    if (this.isCovered) return undefined;
    const line = isOffline && own?.underway ? this.text('offline') : contest?.title;
    const time = own && !this.context.isReplaying && formatDuration(own.elapsed / 1000);
    return html`<div class="banner contest-banner" part="banner">
      <b title=${line ?? ''}><bdi>${line}</bdi></b
      >${time ? html`<time role="timer">${time}</time>` : nothing}
    </div>`;
  }

  renderCover(): TemplateResult | undefined {
    return this.isCovered ? this.#cover.render() : this.#play.ending.render();
  }

  async loadEnding(): Promise<PanelMaker> {
    return contestEnding(this, this.#play);
  }

  readonly showStandings = (): void => {
    const { context, standings } = this;
    if (!standings.show({ contest: this.#id })) standings.reload();
    void context.showDialog(async () => ({
      title: this.text('standings'),
      render: (close) => ((this.#closeDialog = close), standings.render(false)),
    }));
  };

  readonly replay = (attempt: string): void =>
    void this.context.attempt(async () => {
      const play = this.#play;
      const match = Match.fromRecord(play.game.rules, await this.followed.recordOf(attempt));
      if (this.context.hasDialog) this.#closeDialog?.();
      play.show(match, 'found');
      await startReplay(play);
    });

  readonly #giveUp = async (): Promise<void> => {
    const { context, text } = this;
    if (await confirm(context, text('confirmGivingUp'), text('giveUp')))
      context.play(this.#play.game.resignMove!);
  };

  async #loadSeating(): Promise<Seating> {
    const { game, context } = this.#play;
    if (!CONTEST_ID.test(this.#id))
      throw new ParlourError(
        'bad-attribute',
        'The id in contest has up to 64 letters, digits, - and _.',
      );
    if (!game.loadContest)
      throw new ParlourError('bad-attribute', `${game.title} has no contests.`);
    const texts = loadOnlineTexts(context.language).catch(() => undefined);
    return (await Promise.all([game.loadContest(), texts]))[0].seating;
  }

  /** An element that holds several games goes over to the contest's. */
  #fits({ rules, tag, attributes }: Contest): boolean {
    const { game, context, tag: ownTag } = this.#play;
    if (rules === game.rules.game) return true;
    const host = context.host as unknown as Record<string, unknown>;
    const isOther = Object.entries(attributes).some(([name, value]) => host[name] !== value);
    if (tag !== ownTag || !isOther)
      throw new ServerRefusal({
        code: 'other-game',
        message: `This contest is played in <${tag}>.`,
      });
    Object.assign(host, attributes);
    return false;
  }

  /** They are wanted once the player has finished, and again at the close. */
  #followStandings(): void {
    const [isOver, isClosed] = [!!this.#own?.isOver, this.followed.contest?.status === 'closed'];
    const stage = `${isOver} ${isClosed}`;
    if (!isOver && !isClosed && !this.standings.board) return;
    const isLoading = this.standings.show({ contest: this.#id });
    if (!isLoading && stage !== this.#readAfter) this.standings.reload();
    this.#readAfter = stage;
  }
}
