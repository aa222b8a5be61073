import type { ScreenContext } from '../shell/contract/context.js';
import type { Player } from '../shell/storage/keys.js';
import type { PlayerAttributes } from '../shell/storage/player.js';
import { AccountUse } from './account-use.js';
import type { Account } from './account.js';
import { loadOnlineTexts, messages, type OnlineText } from './messages.js';
import { addressOf } from './server.js';

export type OnlineHost = HTMLElement & PlayerAttributes & { server?: string; room?: string };

/** A game's account and its texts, which follow the element's attributes. */
export class OnlineBase {
  readonly server: string;
  readonly text: OnlineText;
  readonly #context: ScreenContext;
  readonly #use: AccountUse;
  #language = '';

  constructor(context: ScreenContext, player: Player) {
    this.#context = context;
    this.server = addressOf((context.host as OnlineHost).server!);
    this.text = context.translator(messages);
    this.#use = new AccountUse(this.server, player, {
      changed: () => void context.requestUpdate(),
      report: (code, message) => context.voice.report(code, message),
    });
    this.follow();
  }

  get account(): Account {
    return this.#use.account;
  }

  /** Gives whether the account is another now. */
  follow(): boolean {
    const { host, connection, language, insist } = this.#context;
    if (language !== this.#language)
      void insist(() => loadOnlineTexts((this.#language = language)));
    return this.#use.follow(host as OnlineHost, connection);
  }
}
