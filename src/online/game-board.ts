import { html, nothing, type TemplateResult } from 'lit';
import { identityOf, pickOptions, queryOf } from '../core/identity.js';
import type { BoardName } from '../core/protocol/boards.js';
import type { Action } from '../shell/contract/action.js';
import type { Dialog } from '../shell/contract/dialog.js';
import type { Play } from '../shell/play/play.js';
import { BoardPanel, PODIUM } from './board-panel.js';
import { isRanked } from './entries.js';
import type { OnlineBase } from './online-base.js';
import { Standings } from './standings.js';
import { boardStyles, nameFormStyles, resultStyles } from './styles.js';
import { textOfRefusal } from './messages.js';

/** A daily game's leaderboard: a line in the result, and a dialog. */
export class GameBoard {
  readonly standings: Standings;
  readonly #play: Play;
  readonly #base: OnlineBase;
  #announced = '';

  constructor(play: Play, base: OnlineBase) {
    this.#play = play;
    this.#base = base;
    this.standings = new Standings(() => void play.context.requestUpdate());
    play.context.addStyles(nameFormStyles, resultStyles);
  }

  get actions(): Action[] {
    if (!this.#name) return [];
    const label = this.#base.text('title');
    return [{ id: 'leaderboard', label, icon: PODIUM, anytime: true, run: this.#open }];
  }

  /** Undefined for a game that has no board. */
  get #name(): BoardName | undefined {
    const { daily, game, context, tag } = this.#play;
    const { id, origin, rules } = context.match;
    const ranked = this.#base.account.rankedGames.find(
      (one) => one.tag === tag && one.rules === rules.game,
    );
    if (!daily || !origin.day || !ranked || !isRanked(ranked, daily.name)) return undefined;
    const { ignored = [] } = ranked;
    const options = queryOf(identityOf(game.fixed, pickOptions(game.fixed, ignored))).slice(1);
    const series = origin.seed.slice(0, origin.seed.lastIndexOf('@'));
    return (
      this.#base.account.receipts[id]?.board ?? {
        game: rules.game,
        day: origin.day,
        series,
        options,
      }
    );
  }

  renderResult(): TemplateResult | typeof nothing {
    const { daily, result } = this.#play;
    const isCounted = !result.practice && !result.archive && daily?.isAttempt(result);
    if (!this.#name || !isCounted) return nothing;
    const { account, text } = this.#base;
    const invites = !account.isEntered && result.standing && !result.helped;
    return html`<p class="ranked">
      <b>${invites ? this.#nameProblem() : this.#state()}</b>
      <button class="link" data-action="leaderboard" @click=${this.#open}>
        ${text(invites ? 'invitation' : 'title')}
      </button>
    </p>`;
  }

  #nameProblem(): string {
    const { account, text } = this.#base;
    return account.nameRefusal ? textOfRefusal(text, account.nameRefusal) : '';
  }

  #state(): string {
    const { result, context } = this.#play;
    const { account, text } = this.#base;
    const receipt = account.receipts[result.id];
    if (result.helped || !result.standing) return text(result.helped ? 'helped' : 'unranked');
    if (!receipt) return text(account.trouble ? 'queued' : 'sending');
    if (!receipt.board) return text(receipt.reason ?? 'unranked');
    const standing = this.standings.textFor(account, receipt.board, context.language);
    if (standing && this.#announced !== result.id && context.root.activeElement)
      context.voice.announce(standing);
    if (standing) this.#announced = result.id;
    return receipt.isSecond ? `${text('firstStands')} ${standing}` : standing;
  }

  readonly #open = (): void => {
    const { context } = this.#play;
    void context.showDialog(async () => this.#dialog()).then(() => this.standings.outdate());
  };

  #dialog(): Dialog {
    const [{ context, daily }, base, first] = [this.#play, this.#base, this.#name!];
    const panel = new BoardPanel({
      get account() {
        return base.account;
      },
      get language() {
        return context.language;
      },
      root: context.root,
      takesFocus: true,
      changed: context.requestUpdate,
    });
    return {
      title: base.text('title'),
      styles: [boardStyles],
      render: () => {
        const name = this.#name ?? first;
        panel.show(name);
        return panel.render(name.day === daily!.today);
      },
    };
  }
}
