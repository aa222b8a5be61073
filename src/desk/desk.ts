import type { ReactiveElement } from 'lit';
import { codeOfError, messageOf, ParlourError } from '../core/errors.js';
import type { Deed, DeskGame } from '../core/protocol/desk.js';
import { addressOf, callServer, reasonOf } from '../online/late.js';
import { saveFile } from '../shell/late.js';
import { reportTo } from '../today/reports.js';
import { opposite } from './wording.js';

interface DeskHost extends ReactiveElement {
  server: string | undefined;
  token: string | undefined;
}

interface Reading {
  data?: unknown;
  /** That of the desk when it was asked for. */
  version: number;
}

export interface Notice {
  text: string;
  isProblem?: boolean;
  /** What takes it back. */
  undo?: Deed;
}

export function withQuery(path: string, query: object): string {
  return `${path}?${new URLSearchParams(query as Record<string, string>)}`;
}

/** The desk's dealings with the server. Views ask for what they draw, and are drawn again when it has come. */
export class Desk {
  notice: Notice | undefined;
  readonly #host: DeskHost;
  readonly #readings = new Map<string, Reading>();
  readonly #underWay = new Set<Promise<unknown>>();
  #version = 0;
  #isActing = false;
  #refusal: { token: string | undefined; reason: string } | undefined;

  constructor(host: DeskHost) {
    this.#host = host;
  }

  get root(): ShadowRoot {
    return this.#host.shadowRoot!;
  }

  get server(): string {
    return addressOf(this.#host.server!);
  }

  /** Why nothing is shown. A renewed token is tried again. */
  get closure(): string | undefined {
    const { server, token } = this.#host;
    if (!server) return 'The desk needs the attribute server.';
    if (!token)
      return 'This desk is for the site’s owner. “parlour-server desk” prints a link that signs you in.';
    return token === this.#refusal?.token ? this.#refusal.reason : undefined;
  }

  get games(): DeskGame[] | undefined {
    return this.read<{ games: DeskGame[] }>('desk/games')?.games;
  }

  titleOf(game: string): string {
    return this.games?.find(({ name }) => name === game)?.title ?? game;
  }

  readonly changed = (): Promise<unknown> => (
    this.#host.requestUpdate(),
    this.#host.updateComplete
  );

  /** Undefined until it has come. What is outdated stays until then. */
  read<Data>(path: string): Data | undefined {
    const reading = this.#readings.get(path) ?? { version: -1 };
    this.#readings.set(path, reading);
    if (this.#refusal && !this.closure) this.#tryAgain();
    if (reading.version !== this.#version) this.#track(this.#load(path, reading));
    return reading.data as Data | undefined;
  }

  readonly refresh = (): void => {
    this.#version++;
    if (this.notice?.isProblem) this.notice = undefined;
    void this.changed();
  };

  async settled(): Promise<void> {
    while (this.#underWay.size) await Promise.all([...this.#underWay]);
  }

  async call<Answer>(path: string, method?: string, body?: unknown): Promise<Answer> {
    const { token } = this.#host;
    try {
      return await callServer<Answer>(this.server + path, `Bearer ${token}`, {
        method,
        body,
        expect: () => true,
      });
    } catch (error) {
      this.#noteRefusal(error, token);
      throw error;
    }
  }

  /** Runs one change at a time, so that a second tap does nothing, and tells what has come of it. */
  async act(work: () => Promise<Notice | void>): Promise<void> {
    if (this.#isActing) return;
    this.#isActing = true;
    try {
      this.notice = (await work()) ?? undefined;
      this.refresh();
    } catch (error) {
      this.#fail(error);
    }
    this.#isActing = false;
  }

  /** `text` says what has been done. */
  carryOut(deed: Deed, text: string): Promise<void> {
    return this.act(async () => {
      await this.call('desk/deeds', 'POST', deed);
      return { text, undo: opposite(deed) };
    });
  }

  download(path: string, name: string): Promise<void> {
    return this.act(async () => {
      const headers = { authorization: `Bearer ${this.#host.token}` };
      const answer = await fetch(this.server + path, { headers }).catch(() => undefined);
      if (!answer?.ok) {
        // This says why.
        await this.call(path);
        throw new ParlourError('server-unavailable', 'The file could not be fetched.');
      }
      saveFile(name, await answer.blob(), 'text/csv');
    });
  }

  async #load(path: string, reading: Reading): Promise<void> {
    const version = (reading.version = this.#version);
    try {
      const data = await this.call(path);
      if (version === reading.version) reading.data = data;
    } catch (error) {
      this.#fail(error);
    }
    await this.changed();
  }

  #track(work: Promise<unknown>): void {
    const tracked = work.finally(() => this.#underWay.delete(tracked));
    this.#underWay.add(tracked);
  }

  #tryAgain(): void {
    this.#refusal = this.notice = undefined;
    this.#version++;
  }

  #noteRefusal(error: unknown, token: string | undefined): void {
    if (!/^(bad-token|not-owner)$/.test(reasonOf(error) ?? '')) return;
    const hasExpired = /expired|"exp"/.test(messageOf(error));
    const reason = hasExpired
      ? 'Your sign-in has run out. Sign in again.'
      : `This desk is for the site’s owner. ${messageOf(error)}`;
    this.#refusal = { token, reason };
    this.#readings.clear();
  }

  #fail(error: unknown): void {
    const text = messageOf(error);
    if (text !== this.notice?.text)
      reportTo(this.#host, 'desk', codeOfError(error, 'server-unavailable'), text);
    this.notice = { text, isProblem: true };
    void this.changed();
  }
}
