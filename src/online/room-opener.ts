import { html, nothing, type TemplateResult } from 'lit';
import { ParlourError } from '../core/errors.js';
import { gameOfRoom } from '../core/room-id.js';
import type { RoomOptions } from '../core/seating.js';
import type { Action } from '../shell/contract/action.js';
import type { Dialog } from '../shell/contract/dialog.js';
import type { Play } from '../shell/play/play.js';
import { problemOf } from './messages.js';
import { NameForm } from './name-form.js';
import type { OnlineBase } from './online-base.js';
import { enterRoom, lastRoomOf, type OpenedRoom } from './room-address.js';

const FRIENDS = 'M9 5a3 3 0 100 6 3 3 0 000-6M3 19c1-7 11-7 12 0M19 7v6M16 10h6';

/** "Play with friends": opens a room, or goes back to the last. */
export class RoomOpener {
  readonly #play: Play;
  readonly #base: OnlineBase;

  constructor(play: Play, base: OnlineBase) {
    this.#play = play;
    this.#base = base;
  }

  get actions(): Action[] {
    const { game, context } = this.#play;
    if (!game.hasSeats) return [];
    const run = (): void => void context.showDialog(() => this.#dialog());
    const label = this.#base.text('friends');
    return [{ id: 'friends', label, icon: FRIENDS, place: 'toolbar', anytime: true, run }];
  }

  async open(chosenName?: string): Promise<OpenedRoom> {
    const { game, context, tag } = this.#play;
    if (!game.hasSeats)
      throw new ParlourError('bad-game', `${game.title} has no seats for friends.`);
    const { identity, ready } = this.#base.account;
    await ready;
    await identity.change({});
    const name = chosenName ?? identity.name ?? this.#base.text('player');
    const { id } = await identity.call<{ id: string }>('rooms', {
      method: 'POST',
      body: { game: game.rules.game, name, options: await this.#fixedOptions() },
      expect: (answer) => gameOfRoom(String(answer.id)) === game.rules.game,
    });
    if (chosenName) await identity.change({ roomName: name });
    return enterRoom(context, tag, id);
  }

  async #fixedOptions(): Promise<RoomOptions> {
    const { game } = this.#play;
    const { choices } = (await game.loadSeats!()).seating;
    const fixed = Object.entries(game.fixed).filter(([name, value]) =>
      choices[name]?.includes(value as never),
    );
    return Object.fromEntries(fixed) as RoomOptions;
  }

  async #dialog(): Promise<Dialog> {
    const { context, game, tag } = this.#play;
    const { account, text } = this.#base;
    const last = await lastRoomOf(account.identity, game.rules.game);
    const form = new NameForm(text, context.requestUpdate, (name) => this.open(name));
    const renderWayBack = (id: string): TemplateResult =>
      html`<button class="link" data-action="last-room" @click=${() => enterRoom(context, tag, id)}>
        ${text('lastRoom')}
      </button>`;
    const { roomName: name, mayChooseName } = account.identity;
    const renderButton = this.#button();
    return {
      title: text('friends'),
      size: 'small',
      render: () =>
        html`<p>${text('friendsHint')}</p>
          ${mayChooseName ? form.render(text('openRoom'), name, true) : renderButton()}
          ${last ? renderWayBack(last) : nothing}`,
    };
  }

  /** For a player whom the host has named. */
  #button(): () => TemplateResult {
    const { text } = this.#base;
    let [problem, isBusy] = ['', false];
    const open = async (): Promise<void> => {
      if (isBusy) return;
      isBusy = true;
      await this.open().catch((error: unknown) => (problem = problemOf(text, error)));
      isBusy = false;
      void this.#play.context.requestUpdate();
    };
    return () =>
      html`<button class="button primary" data-action="open-room" autofocus @click=${open}>
          ${text('openRoom')}
        </button>
        <p class="problem" role="alert">${problem}</p>`;
  }
}
