import {
  Match,
  NO_SEAT,
  type AnyMove,
  type GameUpdate,
  type Standing,
  type RoomOptions,
  type RoomOutline,
  type Seating,
} from 'parlour-elements/referee';

/** All that happens in a room. It is stored as it is, so a released type is never changed. */
export type RoomEvent = (
  | { type: 'opened'; game: string; options: RoomOptions; player: string; name: string }
  | { type: 'seated'; seat: number; player?: string; name: string }
  | { type: 'removed'; seat: number }
  | { type: 'options'; options: RoomOptions }
  | { type: 'started'; config: unknown; seed: string; rulesVersion: number }
  | { type: 'moved'; seat: number; move: AnyMove }
  | { type: 'handed'; seat: number; isHandedOver: boolean }
  | { type: 'rematch'; seat: number }
  /** Earlier events have been changed, to take a name out or give a seat to an account. */
  | { type: 'rewritten' }
) & {
  /** That of the wish which it grants. */
  key?: string;
  /** In a contest: the server's time, and with the last move what the game has come to. */
  at?: number;
  result?: Standing & { elapsed: number };
};

export interface Seat {
  /** Undefined for a computer player. */
  player?: string;
  name: string;
  isHandedOver?: boolean;
  wantsRematch?: boolean;
  /** How many moves it has made in this game. */
  turn: number;
}

/** What a room's events have come to. */
export class RoomState {
  /** How many events there have been. */
  number = 0;
  options: RoomOptions = {};
  seats: Seat[] = [];
  round = 0;
  match: Match | undefined;
  /** The wishes that were granted. */
  readonly keys = new Set<string>();
  #toMove: number[] | undefined;

  constructor(readonly seating: Seating) {}

  get status(): RoomOutline['status'] {
    return !this.match ? 'lobby' : this.match.isOver ? 'finished' : 'playing';
  }

  /** The rules want a name for each seat. */
  get config(): unknown {
    const names = this.seats.map(({ name }, seat) => name || `Computer ${seat + 1}`);
    return this.seating.config(this.options, names);
  }

  get toMove(): number[] {
    return (this.#toMove ??=
      this.status === 'playing' ? this.seating.toMove(this.match!.state) : []);
  }

  /** What all who are told of the game get beside their view. */
  get commons(): Pick<GameUpdate, 'count' | 'record' | 'attempt'> {
    const { moves, isOver } = this.match!;
    return { count: moves.length, record: isOver ? this.match!.record : undefined };
  }

  /** Throws for a visitor who may not be here. */
  checkVisitor(_player: string | undefined): void {}

  seatOf(player: string | undefined): number {
    return player ? this.seats.findIndex((seat) => seat.player === player) : NO_SEAT;
  }

  /** The first person who is around, or else the first person. */
  hostAmong(isAround: (player: string) => boolean): number {
    const host = this.seats.findIndex(({ player }) => player && isAround(player));
    return host === NO_SEAT ? this.seats.findIndex(({ player }) => player) : host;
  }

  isPlayedByComputer(seat: number): boolean {
    return !this.seats[seat].player || !!this.seats[seat].isHandedOver;
  }

  apply(event: RoomEvent): void {
    this.change(event);
    this.#toMove = undefined;
    this.number++;
    if (event.key) this.keys.add(event.key);
  }

  protected change(event: RoomEvent): void {
    const { seats } = this;
    switch (event.type) {
      case 'opened':
        this.options = event.options;
        return void seats.push({ player: event.player, name: event.name, turn: 0 });
      case 'seated':
        return void (seats[event.seat] = { player: event.player, name: event.name, turn: 0 });
      case 'removed':
        return void seats.splice(event.seat, 1);
      case 'options':
        return void (this.options = event.options);
      case 'started':
        return this.#start(event.config, event.seed);
      case 'moved':
        this.match!.play(event.move);
        return void (event.seat !== NO_SEAT && seats[event.seat].turn++);
      case 'handed':
        return void (seats[event.seat].isHandedOver = event.isHandedOver);
      case 'rematch':
        return void (seats[event.seat].wantsRematch = true);
    }
  }

  /** Nothing is taken back in a room, so the match need not keep its earlier states. */
  #start(config: unknown, seed: string): void {
    this.match = Match.start({ ...this.seating.rules, canUndo: undefined }, { config, seed });
    this.seats = this.seats.map((seat) => ({ ...seat, turn: 0, wantsRematch: false }));
    this.round++;
  }
}
