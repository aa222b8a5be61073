import { html, type TemplateResult } from 'lit';
import { ParlourError, refuseMove } from '../../core/errors.js';
import { resultOf, type Result } from '../../core/result.js';
import type { AnyMove } from '../../core/rules.js';
import type { Action } from '../contract/action.js';
import type { OpenedRoom } from '../contract/room.js';
import { endingStyles } from '../dialogs/ending-styles.js';
import { dialogStyles } from '../dialogs/styles.js';
import { loadOnlineTexts, problemOf } from '../online/messages.js';
import { OnlineBase } from '../online/online-base.js';
import { reasonOf, ServerRefusal } from '../online/refusal.js';
import { linkToRoom } from '../online/room-address.js';
import { boardStyles, nameFormStyles } from '../online/styles.js';
import type { PanelMaker } from '../play/ending.js';
import { checkedMove, Play, type PlaySetting } from '../play/play.js';
import { isPrompt } from '../storage/patience.js';
import { renderCover } from '../view/frame.js';
import { renderBanner } from './banner.js';
import { roomEnding } from './ending.js';
import { Herald } from './herald.js';
import { RoomInvitation } from './invitation.js';
import { Lobby } from './lobby.js';
import { Room } from './room.js';
import { playersDialog } from './seats.js';
import { roomStyles } from './styles.js';

/** `ready` waits this long for the room, and then the element says that it is connecting. */
const PATIENCE_MS = 5000;
const NOT_IN_ROOMS = ['new-game', 'undo', 'redo', 'pause', 'hint'];
const COMPANY =
  'M9 5a3 3 0 100 6 3 3 0 000-6M3 19c1-7 11-7 12 0M16 5c3 1 3 5 0 6M18 14c2 1 3 3 3 5';

/** A game that a server holds. Nothing of it is stored here, and it counts for no statistics. */
export class RoomPlay extends Play {
  readonly rating = undefined;
  readonly occasion = undefined;
  readonly daily = undefined;
  readonly saveName = '';
  protected readonly isPractice = true;
  room!: Room;
  readonly #id: string;
  #lobby!: Lobby;
  #replayed: { whole: unknown; view: unknown } | undefined;

  constructor(setting: PlaySetting, id: string) {
    super(setting);
    this.#id = id;
  }

  get result(): Result {
    return { ...resultOf(this.match, {}), practice: true };
  }

  /** A replay too is shown from the player's seat. */
  override get state(): unknown {
    const whole = this.sitting.replay?.state;
    if (whole === undefined) return this.match.state;
    if (whole !== this.#replayed?.whole) {
      this.#replayed = { whole, view: this.room.seated.seating.view(whole, this.room.seat) };
    }
    return this.#replayed!.view;
  }

  get isCovered(): boolean {
    const { hasGame, client } = this.room.visit;
    return !hasGame || !!client.refusal;
  }

  get actions(): Action[] {
    const own = this.game.actions.filter(({ id }) => !NOT_IN_ROOMS.includes(id));
    if (this.isCovered) return own.filter(({ place }) => place === 'board');
    const label = this.room.text('players');
    return [...own, { id: 'company', label, icon: COMPANY, anytime: true, run: this.#showPlayers }];
  }

  async open(): Promise<void> {
    const { context, game, tag, sitting } = this;
    if (!game.hasSeats) throw new ParlourError('bad-attribute', `${game.title} has no rooms.`);
    const base = new OnlineBase(context, this.setting.player);
    const texts = loadOnlineTexts(context.language).catch(() => undefined);
    const [seated] = await Promise.all([game.loadSeats!(), texts]);
    const room = (this.room = new Room({
      ...{ context, base, seated, tag, id: this.#id },
      show: (match, isNew) => sitting.show(match, isNew ? 'started' : 'found'),
    }));
    this.#lobby = new Lobby(
      room,
      new RoomInvitation(room, linkToRoom(context, tag, this.#id), () => game.title),
    );
    this.addFollowers([room], [new Herald(room)]);
    context.addStyles(dialogStyles, endingStyles, nameFormStyles, boardStyles, roomStyles);
    sitting.show(room.visit.match, 'found');
    if (!context.connection) return;
    room.connected(context.connection);
    await isPrompt(room.arrived, PATIENCE_MS);
  }

  override updated(): void {
    if (this.room.base.follow()) void this.room.introduce();
    super.updated();
  }

  flush(): void {}

  playMove(): void {
    refuseMove('In a room, a move is made with `send`.');
  }

  async send(move: AnyMove): Promise<void> {
    const { hasGame, match } = this.room.visit;
    if (!hasGame) refuseMove('The game has not begun.');
    await match.send(checkedMove(move)).catch((error: ServerRefusal) => {
      if (/^(illegal-move|out-of-turn|handed-over)$/.test(reasonOf(error) ?? ''))
        refuseMove(error.message);
      throw error;
    });
  }

  async start(): Promise<void> {
    refuseMove('In a room, the next game is a rematch.');
  }

  load(): void {
    refuseMove('No record can be shown in a room.');
  }

  async openRoom(): Promise<OpenedRoom> {
    refuseMove('The element is in a room already.');
  }

  startRoom(): Promise<void> {
    return this.room.visit.start();
  }

  renderBanner(): TemplateResult {
    return renderBanner(this.room, this.#showPlayers);
  }

  renderCover(): TemplateResult | undefined {
    const { visit, base, text, leave } = this.room;
    const { refusal } = visit.client;
    if (refusal) {
      const problem = problemOf(base.text, new ServerRefusal(refusal));
      return html`<div class="lobby" role="alert">
        ${renderCover(this.game.title, problem, text('leave'), leave)}
      </div>`;
    }
    if (visit.hasGame) return this.ending.render();
    if (visit.outline?.status === 'lobby') return this.#lobby.render();
    return html`<div class="lobby"><p class="cover">${text('connecting')}</p></div>`;
  }

  protected async loadEnding(): Promise<PanelMaker> {
    return roomEnding(this.room, this);
  }

  readonly #showPlayers = (): void =>
    void this.context.showDialog(async () => playersDialog(this.room));
}
