import { html, type TemplateResult } from 'lit';
import type { WordLists } from '../core/protocol/desk.js';
import { button, field, LOADING } from './controls.js';
import type { Desk } from './desk.js';
import { sentenceOf } from './wording.js';

const LISTS = [
  {
    list: 'banned',
    type: 'ban',
    title: 'Banned names',
    label: 'Name to ban',
    verb: 'Ban',
    help: 'Refused in any spelling. Their entries are off all boards until you lift the ban.',
  },
  {
    list: 'blocked',
    type: 'block',
    title: 'Blocked words',
    label: 'Word to block',
    verb: 'Block',
    help: 'No new name may contain one. Common obscene words are refused anyway.',
  },
  {
    list: 'allowed',
    type: 'allow',
    title: 'Allowed words',
    label: 'Word to allow',
    verb: 'Allow',
    help: 'For a harmless word that is taken for obscene.',
  },
] as const;

type List = (typeof LISTS)[number];

/** What names may not be, and may. */
export class WordsTab {
  constructor(private readonly desk: Desk) {}

  render(): TemplateResult {
    const words = this.desk.read<WordLists>('desk/words');
    return words
      ? html`<div class="lists">
          ${LISTS.map((list) => this.#renderList(list, words[list.list]))}
        </div>`
      : LOADING;
  }

  #change(type: List['type'] | 'unban' | 'unlist', text: string): Promise<void> {
    return this.desk.carryOut({ type, text }, sentenceOf({ deed: { type, text } }, String));
  }

  #renderList({ list, type, title, label, verb, help }: List, words: string[]): TemplateResult {
    const input = (): HTMLInputElement => this.desk.root.querySelector(`[name=${list}]`)!;
    const add = async (event: Event): Promise<void> => {
      event.preventDefault();
      await this.#change(type, input().value.trim());
      if (!this.desk.notice?.isProblem) input().value = '';
    };
    const take = (word: string): Promise<void> => (
      input().focus(),
      this.#change(type === 'ban' ? 'unban' : 'unlist', word)
    );
    return html`<section class="card">
      <h2>${title}</h2>
      <p class="hint">${help}</p>
      <form class="bar" @submit=${add}>
        ${field(label, html`<input type="text" name=${list} required maxlength="100" autocomplete="off" />`)}
        <button class="button">${verb}</button>
      </form>
      <ul class="words">
        ${words.map((word) => html`<li><bdi>${word}</bdi>${button('Take off', 'take-off', () => take(word), 'small', `Take off: ${word}`)}</li>`)}
      </ul>
    </section>`;
  }
}
