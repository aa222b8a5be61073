import { html, nothing, type CSSResult, type TemplateResult } from 'lit';
import type { KeyOf, Translate } from '../../shell/index.js';
import { confirm, forgetGames, onEnter, renderTable, type Dialog } from '../../shell/late.js';
import type { CampaignView } from '../campaign/model.js';
import {
  profilesFrom,
  isSameName,
  solvedBy,
  type Profiles,
  type Solvings,
} from '../campaign/progress.js';
import { standingOf } from '../campaign/standings.js';
import { messages } from './messages.js';
import { marblesDialogStyles } from './styles.js';

const BEST_LIST_LENGTH = 10;
const MAX_NAME_LENGTH = 24;

class ProfilesDialog implements Dialog {
  readonly title: string;
  readonly styles: CSSResult[] = [marblesDialogStyles];
  readonly #game: CampaignView;
  readonly #text: Translate<KeyOf<typeof messages>>;
  #profiles: Profiles;
  #problem = '';

  constructor(game: CampaignView, profiles: Profiles) {
    this.#profiles = profiles;
    this.#game = game;
    this.#text = game.context.translator(messages);
    this.title = this.#text('profiles');
  }

  render(): TemplateResult {
    return html`${this.#game.attributes.profile ? nothing : this.#renderChoices()}
    ${this.#renderBest()}`;
  }

  /** A profile that the host names exists from its first solved level on. */
  get #names(): string[] {
    const solvers = Object.values(this.#game.campaign.solvings).map(({ profile }) => profile);
    const names = [...this.#profiles.names, ...solvers];
    return names.filter(
      (name, index) => names.findIndex((other) => isSameName(name, other)) === index,
    );
  }

  #nameOf(profile: string): string {
    return profile || this.#text('firstProfile');
  }

  #renderChoices(): TemplateResult {
    const text = this.#text;
    return html`${this.#names.map((profile) => this.#renderProfile(profile))}
      <div class="line">
        <input
          id="profile-name"
          type="text"
          maxlength=${MAX_NAME_LENGTH}
          aria-label=${text('newProfile')}
          placeholder=${text('newProfile')}
          @keydown=${onEnter(() => this.#create())}
        />
        <button class="button" @click=${() => this.#create()}>${text('create')}</button>
      </div>
      <p class="problem" role="alert">${this.#problem}</p>`;
  }

  #renderProfile(profile: string): TemplateResult {
    const text = this.#text;
    const name = this.#nameOf(profile);
    const isCurrent = profile === this.#game.campaign.profileName;
    return html`<div class="line">
      <button
        class="button ${isCurrent ? 'primary' : ''}"
        aria-label=${text('choose', { name })}
        aria-pressed=${isCurrent}
        @click=${() => this.#edit((profiles) => ({ ...profiles, current: profile }))}
      >
        ${name}
      </button>
      <button
        class="button"
        aria-label=${text('clearNamed', { name })}
        @click=${() => this.#clear(profile)}
      >
        ${text('clear')}
      </button>
      <button
        class="button"
        aria-label=${text('deleteNamed', { name })}
        aria-disabled=${this.#names.length === 1}
        @click=${() => this.#delete(profile)}
      >
        ${text('delete')}
      </button>
    </div>`;
  }

  #renderBest(): TemplateResult {
    const { campaign, context } = this.#game;
    const text = this.#text;
    const percent = new Intl.NumberFormat(context.language, { style: 'percent' });
    const rows = this.#names
      .map((profile) => ({
        profile,
        ...standingOf(campaign.levels, solvedBy(campaign.solvings, profile, campaign.source)),
      }))
      .sort((first, second) => second.score - first.score)
      .slice(0, BEST_LIST_LENGTH)
      .map(({ profile, solved, stars, score, spare }) => [
        html`<bdi>${this.#nameOf(profile)}</bdi>`,
        solved,
        stars,
        context.number(score),
        percent.format(spare),
      ]);
    const heads = [
      text('name'),
      text('levelsSolved'),
      text('stars'),
      context.text('score'),
      text('spare'),
    ];
    return renderTable(text('bestProfiles'), heads, rows);
  }

  #create(): void {
    const { context } = this.#game;
    const name = context.root.querySelector<HTMLInputElement>('#profile-name')!.value.trim();
    const isTaken = this.#names.some(
      (profile) => this.#nameOf(profile).toLowerCase() === name.toLowerCase(),
    );
    if (!name || isTaken) return this.#refuse(name ? 'takenName' : 'emptyName');
    void this.#edit((profiles) => ({
      ...profiles,
      current: name,
      names: [...profiles.names, name],
    }));
  }

  async #clear(profile: string): Promise<void> {
    const { context } = this.#game;
    const question = this.#text('confirmClear', { name: this.#nameOf(profile) });
    if (!(await confirm(context, question, this.#text('clear')))) return;
    const names = this.#names;
    await this.#forget(profile, { daily: false });
    await this.#edit((profiles) => ({
      ...profiles,
      names: [...new Set([...profiles.names, ...names])],
    }));
  }

  async #delete(profile: string): Promise<void> {
    if (this.#names.length === 1) return this.#refuse('lastProfile');
    const question = this.#text('confirmDelete', { name: this.#nameOf(profile) });
    if (!(await confirm(this.#game.context, question, this.#text('delete')))) return;
    const [next] = this.#names.filter((other) => other !== profile);
    await this.#forget(profile, { daily: true });
    await this.#edit(({ current, names, file }) => ({
      current: current === profile ? next : current,
      names: names.filter((other) => other !== profile),
      file,
    }));
  }

  #refuse(reason: KeyOf<typeof messages>): void {
    this.#problem = this.#text(reason);
    void this.#game.context.requestUpdate();
  }

  async #forget(name: string, which: { daily: boolean }): Promise<void> {
    const { context, campaign } = this.#game;
    // The game on the board would be saved again.
    if (isSameName(name, campaign.profileName)) await context.start(this.#game.configFor(1));
    await context.store.transact((documents) =>
      forgetGames(documents, which, ({ profile = '' }) => isSameName(profile, name)),
    );
    await context.store.update<Solvings>('solutions', (solvings = {}) =>
      Object.fromEntries(
        Object.entries(solvings).filter(([, { profile }]) => !isSameName(profile, name)),
      ),
    );
    await campaign.refresh();
  }

  /** Each profile has its own game in progress, so choosing another opens the element anew. */
  async #edit(edit: (profiles: Profiles) => Profiles): Promise<void> {
    const { campaign, context } = this.#game;
    const edited = await context.store.update<Profiles>('profiles', (stored) =>
      edit(profilesFrom(stored)),
    );
    this.#profiles = edited ?? this.#profiles;
    this.#problem = '';
    if (this.#profiles.current !== campaign.profileName) context.reopen();
    else void context.requestUpdate();
  }
}

export async function profilesDialog(game: CampaignView): Promise<Dialog> {
  const { campaign, context } = game;
  const [profiles] = await Promise.all([
    context.store.read<Profiles>('profiles'),
    campaign.refresh(),
  ]);
  return new ProfilesDialog(game, profilesFrom(profiles));
}
