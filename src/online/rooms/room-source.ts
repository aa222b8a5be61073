import { html, type TemplateResult } from 'lit';
import { ParlourError, refuseMove } from '../../core/errors.js';
import { resultOf, type Result } from '../../core/result.js';
import type { AnyMove } from '../../core/rules.js';
import type { Action } from '../../shell/contract/action.js';
import { endingStyles } from '../../shell/dialogs/ending-styles.js';
import { dialogStyles } from '../../shell/dialogs/styles.js';
import { loadOnlineTexts, problemOf } from '../messages.js';
import { OnlineBase, type OnlineHost } from '../online-base.js';
import { asIllegalMove } from '../refusal.js';
import { linkToRoom, roomInAddress } from '../room-address.js';
import { boardStyles, nameFormStyles } from '../styles.js';
import type { PanelMaker } from '../../shell/play/ending.js';
import type { MatchSource, Play } from '../../shell/play/play.js';
import { isPrompt } from '../../shell/storage/patience.js';
import { renderCover } from '../../shell/view/frame.js';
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
export class RoomSource implements MatchSource {
  readonly isPractice = true;
  readonly #play: Play;
  readonly #id: string;
  #room!: Room;
  #lobby!: Lobby;

  constructor(play: Play, id: string) {
    this.#play = play;
    this.#id = id;
  }

  get result(): Result {
    return { ...resultOf(this.#play.match, {}), practice: true };
  }

  get isCovered(): boolean {
    const { hasGame, client } = this.#room.visit;
    return !hasGame || !!client.failure;
  }

  get actions(): Action[] {
    const own = this.#play.game.actions.filter(({ id }) => !NOT_IN_ROOMS.includes(id));
    if (this.isCovered) return own.filter(({ place }) => place === 'board');
    const label = this.#room.text('players');
    return [...own, { id: 'company', label, icon: COMPANY, anytime: true, run: this.#showPlayers }];
  }

  async open(): Promise<boolean> {
    const play = this.#play;
    const { context, game, tag } = play;
    if (!game.hasSeats) throw new ParlourError('bad-attribute', `${game.title} has no rooms.`);
    const base = new OnlineBase(context, context.player);
    const texts = loadOnlineTexts(context.language).catch(() => undefined);
    const [seated] = await Promise.all([game.loadSeats!(), texts]);
    const room = new Room({
      ...{ context, base, seated, tag, id: this.#id },
      show: (match, isNew) => play.show(match, isNew ? 'started' : 'found'),
    });
    play.room = this.#room = room;
    this.#lobby = new Lobby(
      room,
      new RoomInvitation(room, linkToRoom(context, tag, this.#id), () => game.title),
    );
    play.subscribe([room], [new Herald(room)]);
    context.addStyles(dialogStyles, endingStyles, nameFormStyles, boardStyles, roomStyles);
    play.show(room.visit.match, 'found');
    if (!context.connection) return false;
    room.connected(context.connection);
    await isPrompt(room.arrived, PATIENCE_MS);
    return false;
  }

  /** Leaves the lobby for the game. */
  begin(): Promise<void> {
    return this.#room.visit.start();
  }

  async send(move: AnyMove): Promise<void> {
    const { hasGame, match } = this.#room.visit;
    if (!hasGame) refuseMove('The game has not begun.');
    await match.send(move).catch(asIllegalMove);
  }

  renderBanner(): TemplateResult {
    return renderBanner(this.#room, this.#showPlayers);
  }

  renderCover(): TemplateResult | undefined {
    const { visit, base, text, leave } = this.#room;
    const { failure } = visit.client;
    if (failure) {
      const problem = problemOf(base.text, failure);
      return html`<div class="lobby" role="alert">
        ${renderCover(this.#play.game.title, problem, text('leave'), leave)}
      </div>`;
    }
    if (visit.hasGame) return this.#play.ending.render();
    if (visit.outline?.status === 'lobby') return this.#lobby.render();
    return html`<div class="lobby"><p class="cover">${text('connecting')}</p></div>`;
  }

  async loadEnding(): Promise<PanelMaker> {
    return roomEnding(this.#room, this.#play);
  }

  readonly #showPlayers = (): void =>
    void this.#play.context.showDialog(async () => playersDialog(this.#room));
}

/** The rooms that an invitation has brought into sight on this page. */
const shown = new Set<string>();

/** For the room that the attribute names, or else the page's address. */
export function roomSourceFor(play: Play): RoomSource | undefined {
  const host = play.context.host as OnlineHost;
  const id = host.room ?? roomInAddress(host, play.tag, play.game.rules.game);
  if (!id) return undefined;
  if (!host.room && !shown.has(id)) host.scrollIntoView({ block: 'nearest' });
  shown.add(id);
  return new RoomSource(play, id);
}
