import { isObject } from '../../core/checks.js';
import { messageOf, codeOfError, ParlourError } from '../../core/errors.js';
import { fingerprint } from '../../core/hash.js';
import type { Match, Subscriber } from '../../core/match.js';
import type { Contest } from '../../core/protocol/contests.js';
import type { GameRecord } from '../../core/record.js';
import { checkRecord } from '../../core/replay.js';
import type { Seating } from '../../core/seating.js';
import type { GameContext } from '../../shell/contract/context.js';
import { onPageChange } from '../../shell/page/page-changes.js';
import { Chore } from '../chore.js';
import { problemOf } from '../messages.js';
import type { OnlineBase } from '../online-base.js';
import { reasonOf, WrongServer } from '../refusal.js';
import { followPage, lineTo } from '../rooms/line.js';
import { AttemptVisit } from './attempt-visit.js';
import type { KeptMove } from './open-moves.js';

/** The owner may change a contest, or close it early. */
const REFRESH_MS = 60_000;
const SHORTEST_WAIT_MS = 300;

interface Setting {
  id: string;
  context: GameContext;
  base: OnlineBase;
  seating: Seating;
  /** Gives false if the contest is of another game. */
  fits(contest: Contest): boolean;
  show(match: Match, isNew: boolean): void;
}

function isContest({
  title,
  status,
  opens,
  closes,
  now,
  attributes,
}: Record<string, unknown>): boolean {
  const areTimes = [opens, closes].every((time) => Date.parse(time as string));
  return (
    typeof title === 'string' &&
    !!status &&
    areTimes &&
    Number.isFinite(now) &&
    isObject(attributes)
  );
}

/** Keeps a page in step with a contest, and with the player's attempt at it. */
export class FollowedContest implements Subscriber {
  /** Undefined until the server has answered. */
  contest: Contest | undefined;
  visit: AttemptVisit | undefined;
  /** Settles when there is something to show, or a reason why not. */
  readonly arrived: Promise<void>;
  readonly #setting: Setting;
  #arrive!: () => void;
  #chore: Chore | undefined;
  #connection: AbortSignal | undefined;
  #failure: unknown;
  #entering: Promise<AttemptVisit> | undefined;
  #starting: Promise<void> | undefined;
  #given: string | undefined;
  #told = '';

  constructor(setting: Setting) {
    this.#setting = setting;
    this.arrived = new Promise((resolve) => (this.#arrive = resolve));
  }

  /** What waiting is unlikely to mend. */
  get failure(): unknown {
    const isLasting = reasonOf(this.#failure) || this.#failure instanceof WrongServer;
    return this.visit?.client.failure ?? (isLasting ? this.#failure : undefined);
  }

  get isOffline(): boolean {
    return this.visit ? this.visit.client.isConnected === false : !!this.#failure;
  }

  get #path(): string {
    return `contests/${encodeURIComponent(this.#setting.id)}`;
  }

  connected(signal: AbortSignal): void {
    if (signal === this.#connection) return;
    const chore = (this.#chore = new Chore(
      () => this.#refresh(),
      signal,
      (error) => this.#fail(error),
    ));
    this.#connection = signal;
    followPage(signal, () => this.visit?.client);
    onPageChange(signal, (isLeft) => isLeft || chore.start());
    addEventListener('online', () => chore.start(), { signal });
    this.visit?.client.connect();
    chore.start();
  }

  /** A token has been renewed, or another element of the page has made a guest of the player. */
  updated(): void {
    const { base } = this.#setting;
    const isRenewed = base.follow();
    if (isRenewed) this.visit?.client.connect();
    if (isRenewed || (this.contest && !this.#given && base.account.identity.authorization)) {
      this.#given = base.account.identity.authorization;
      this.#chore?.start();
    }
  }

  /** Enters, and starts the clock. A second call changes nothing. */
  start(): Promise<void> {
    return (this.#starting ??= this.#enterAndStart().finally(() => (this.#starting = undefined)));
  }

  /** Only after the close. */
  async recordOf(attempt: string): Promise<GameRecord> {
    const { callAnonymously } = this.#setting.base.account.identity;
    const record = await callAnonymously(`${this.#path}/records/${attempt}`, {
      expect: () => true,
    });
    checkRecord(record);
    return record;
  }

  async #enterAndStart(): Promise<void> {
    const { account } = this.#setting.base;
    await account.ready;
    await account.identity.change({});
    const name = account.isEntered ? account.identity.name : undefined;
    const { attempt } = await account.identity
      .call<{ attempt: string }>(`${this.#path}/attempt`, {
        ...{ method: 'POST', body: { name } },
        expect: (answer) => typeof answer.attempt === 'string',
      })
      .catch((error: unknown) => (this.#chore?.start(), Promise.reject(error as Error)));
    await (await this.#visitOf(attempt)).client.wish({ type: 'start' });
  }

  async #refresh(): Promise<void> {
    const { base, fits } = this.#setting;
    const { ready, identity } = base.account;
    await ready;
    await identity.meetUser();
    this.#given = identity.authorization;
    // A site's service worker may cache by the address alone.
    const contest = await identity.call<Contest>(
      `${this.#path}?for=${fingerprint(this.#given ?? '')}`,
      {
        expect: isContest,
      },
    );
    if (this.#connection?.aborted || !fits(contest)) return this.#arrive();
    [this.contest, this.#failure] = [contest, undefined];
    const next =
      Date.parse(contest.status === 'planned' ? contest.opens : contest.closes) - contest.now;
    const wait = Math.min(REFRESH_MS, next) + SHORTEST_WAIT_MS * (1 + Math.random());
    if (contest.status !== 'closed') this.#chore!.startIn(wait);
    if (contest.attempt) await this.#visitOf(contest.attempt);
    await this.#fetchRecord();
    this.#changed();
  }

  #visitOf(id: string): Promise<AttemptVisit> {
    return (this.#entering ??= this.#openVisit(id));
  }

  async #openVisit(id: string): Promise<AttemptVisit> {
    const { base, seating, show } = this.#setting;
    const [{ notes }, note] = [base.account.identity, `room/${id}`];
    const visit = new AttemptVisit(seating, {
      ...{ id, ...lineTo(base, id) },
      kept: await notes.read<KeptMove[]>(note).catch(() => undefined),
      keep: (moves) => void notes.update(note, () => moves).catch(() => undefined),
      authorization: () => base.account.identity.authorization,
      changed: () => this.#changed(),
      refused: (error) => this.#tellOfRefusal(error),
      show: (match, isNew) => {
        show(match, isNew);
        if (this.contest?.seed && !match.wholeRecord) this.#chore?.start();
        else this.#changed();
      },
    });
    if (!this.#connection?.aborted) visit.client.connect();
    return (this.visit = visit);
  }

  async #fetchRecord(): Promise<void> {
    const { contest, visit } = this;
    if (!contest?.seed || !visit?.match || visit.match.wholeRecord) return;
    const record = await this.recordOf(contest.attempt!);
    visit.match.wholeRecord = record;
  }

  #changed(): void {
    const { contest, visit } = this;
    const trouble = visit?.client.failure ?? visit?.client.trouble;
    if (trouble) this.#report(trouble);
    const hasGame = visit?.match && (!contest?.seed || visit.match.wholeRecord);
    if (
      !visit ||
      hasGame ||
      visit.client.isConnected === false ||
      visit.client.outline?.status === 'lobby'
    )
      this.#arrive();
    void this.#setting.context.requestUpdate();
  }

  /** Gives whether it may pass. */
  #fail(error: unknown): boolean {
    this.#failure = error;
    // While a game goes on, its own line tells of trouble.
    if (!this.visit || reasonOf(error)) this.#report(error);
    this.#arrive();
    void this.#setting.context.requestUpdate();
    return !reasonOf(error) && error instanceof ParlourError;
  }

  #report(error: unknown): void {
    if (messageOf(error) === this.#told) return;
    this.#told = messageOf(error);
    this.#setting.context.voice.report(codeOfError(error, 'server-unavailable'), this.#told);
  }

  #tellOfRefusal(error: unknown): void {
    const { context, base } = this.#setting;
    context.voice.report('server-refused', messageOf(error));
    context.voice.say(problemOf(base.text, error));
    this.#chore?.start();
  }
}
