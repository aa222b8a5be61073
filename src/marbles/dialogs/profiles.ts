import { html, nothing, type TemplateResult } from 'lit';
import type { Styles } from '../../shell/css.js';
import { confirm } from '../../shell/dialogs/confirm.js';
import { renderTable } from '../../shell/dialogs/content.js';
import type { Dialog } from '../../shell/dialogs/dialog.js';
import { onEnter } from '../../shell/dialogs/fields.js';
import type { KeyOf, Translate } from '../../shell/translation.js';
import { findProfile, firstProfiles, type Profile, type Profiles } from '../campaign/progress.js';
import { standingOf } from '../campaign/standings.js';
import type { MarblesGame } from '../game.js';
import { messages } from './messages.js';
import { marblesDialogStyles } from './styles.js';

const BEST_LIST_LENGTH = 10;
const MAX_NAME_LENGTH = 24;

class ProfilesDialog implements Dialog {
  readonly title: string;
  readonly styles: Styles[] = [marblesDialogStyles];
  readonly #game: MarblesGame;
  readonly #text: Translate<KeyOf<typeof messages>>;
  #problem = '';

  constructor(game: MarblesGame) {
    this.#game = game;
    this.#text = game.shell.translator(messages);
    this.title = this.#text('profiles');
  }

  render(): TemplateResult {
    return html`${this.#game.element.profile ? nothing : this.#renderChoices()}
    ${this.#renderBest()}`;
  }

  get #profiles(): Profiles {
    return this.#game.campaign.profiles;
  }

  #nameOf(profile: Profile): string {
    return profile.name || this.#text('firstProfile');
  }

  #renderChoices(): TemplateResult {
    const text = this.#text;
    return html`${this.#profiles.list.map((profile) => this.#renderProfile(profile))}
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

  #renderProfile(profile: Profile): TemplateResult {
    const text = this.#text;
    const name = this.#nameOf(profile);
    const isCurrent = profile.name === this.#profiles.current;
    return html`<div class="line">
      <button
        class="button ${isCurrent ? 'primary' : ''}"
        aria-label=${text('choose', { name })}
        aria-pressed=${isCurrent}
        @click=${() => this.#edit((profiles) => ({ ...profiles, current: profile.name }))}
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
        ?disabled=${this.#profiles.list.length === 1}
        @click=${() => this.#delete(profile)}
      >
        ${text('delete')}
      </button>
    </div>`;
  }

  #renderBest(): TemplateResult {
    const { campaign, shell } = this.#game;
    const text = this.#text;
    const percent = new Intl.NumberFormat(shell.language, { style: 'percent' });
    const rows = this.#profiles.list
      .map((profile) => ({
        profile,
        ...standingOf(campaign.levels, profile.sets[campaign.source.id]),
      }))
      .sort((first, second) => second.score - first.score)
      .slice(0, BEST_LIST_LENGTH)
      .map(({ profile, solved, score, spare }) => [
        this.#nameOf(profile),
        solved,
        shell.number(score),
        percent.format(spare),
      ]);
    const heads = [text('name'), text('levelsSolved'), shell.text('score'), text('spare')];
    return renderTable(text('bestProfiles'), heads, rows);
  }

  #create(): void {
    const { shell } = this.#game;
    const name = shell.root.querySelector<HTMLInputElement>('#profile-name')!.value.trim();
    const isTaken = this.#profiles.list.some(
      (profile) => this.#nameOf(profile).toLowerCase() === name.toLowerCase(),
    );
    this.#problem = !name ? this.#text('emptyName') : isTaken ? this.#text('takenName') : '';
    if (this.#problem) return shell.requestUpdate();
    void this.#edit((profiles) => ({
      ...profiles,
      current: name,
      list: findProfile(profiles, name) ? profiles.list : [...profiles.list, { name, sets: {} }],
    }));
  }

  async #clear(profile: Profile): Promise<void> {
    const question = this.#text('confirmClear', { name: this.#nameOf(profile) });
    if (!(await confirm(this.#game.shell, question, this.#text('clear')))) return;
    await this.#edit((profiles) => ({
      ...profiles,
      list: profiles.list.map((other) =>
        other.name === profile.name ? { ...other, sets: {} } : other,
      ),
    }));
    if (profile.name === this.#profiles.current) await this.#startOver();
  }

  async #delete(profile: Profile): Promise<void> {
    const question = this.#text('confirmDelete', { name: this.#nameOf(profile) });
    if (!(await confirm(this.#game.shell, question, this.#text('delete')))) return;
    await this.#edit((profiles) => {
      const list = profiles.list.filter((other) => other.name !== profile.name);
      if (!list.length) return profiles;
      return {
        ...profiles,
        list,
        current: profiles.current === profile.name ? list[0].name : profiles.current,
      };
    });
  }

  async #startOver(): Promise<void> {
    const game = this.#game;
    await game.shell.attempt(async () => game.shell.flow.start(await game.configFor(1)));
  }

  /** Each profile has its own game in progress, so choosing another opens the element anew. */
  async #edit(edit: (profiles: Profiles) => Profiles): Promise<void> {
    const { campaign, shell, element } = this.#game;
    const edited = await shell.store.update<Profiles>('profiles', (stored) =>
      edit(stored ?? firstProfiles()),
    );
    campaign.profiles = edited ?? campaign.profiles;
    if (campaign.profiles.current !== campaign.profileName) element.reopen();
    else shell.requestUpdate();
  }
}

export async function profilesDialog(game: MarblesGame): Promise<Dialog> {
  const { campaign, shell } = game;
  campaign.profiles = (await shell.store.read<Profiles>('profiles')) ?? campaign.profiles;
  return new ProfilesDialog(game);
}
