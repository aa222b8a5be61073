import type { Subscriber } from '../../core/match.js';
import type { RoomOutline } from '../../core/protocol/rooms.js';
import { focusBoard } from '../../shell/view/focus.js';
import type { RoomModel } from './model.js';

/** Tells a screen reader what the banner and the lobby show: who comes and goes, and when it is one's turn. */
export class Herald implements Subscriber {
  readonly #room: RoomModel;
  #seats: RoomOutline['seats'] | undefined;
  #was = { due: false, offline: false, playing: false };

  constructor(room: RoomModel) {
    this.#room = room;
  }

  updated(): void {
    const { visit, seated, context, text } = this.#room;
    const was = this.#was;
    const now = (this.#was = {
      due: visit.match.toMove.includes(visit.seat) && !visit.isHandedOver,
      offline: visit.client.isConnected === false && !visit.client.refusal,
      playing: visit.hasGame,
    });
    const lines = [
      ...this.#comingsAndGoings(),
      now.offline && !was.offline && text('offline'),
      now.due && !was.due && !seated.announcesTurns && text('yourTurn'),
    ];
    for (const line of lines) if (line) context.voice.announce(line);
    if (now.playing && !was.playing && context.root.activeElement && !context.hasDialog)
      focusBoard(context.root);
  }

  #comingsAndGoings(): string[] {
    const { visit, text } = this.#room;
    const [before, now] = [this.#seats, visit.outline?.seats];
    this.#seats = now;
    if (!before || !now || before === now) return [];
    return now.flatMap(({ name, isPresent, isHandedOver }, seat) => {
      const then = before.find((other) => other.name === name);
      if (!name) return [];
      if (isHandedOver && !then?.isHandedOver) {
        return seat === visit.seat ? text('playsForYou') : text('computerPlays', { name });
      }
      return seat === visit.seat || isPresent === then?.isPresent
        ? []
        : text(isPresent ? 'isHere' : 'isAway', { name });
    });
  }
}
