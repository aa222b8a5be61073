import { html, type TemplateResult } from 'lit';

/** Bubbles to the board with a key that the player has typed. */
export const TYPED = 'typed';

let segmenter: Intl.Segmenter | undefined;

export function charactersOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(text.normalize())].map(({ segment }) => segment);
}

export function sendKey(from: EventTarget, detail: string): void {
  from.dispatchEvent(new CustomEvent(TYPED, { detail, bubbles: true }));
}

/** Safari has ended a composition by the time that it tells of the key which did so. */
function keepComposing(event: KeyboardEvent): void {
  if (event.isComposing || event.keyCode === 229 || event.key === 'Dead') event.stopPropagation();
}

/** What no single key has given: an accented letter, an input method's text, a phone's keyboard. */
function handOver(event: Event): void {
  if ((event as InputEvent).isComposing) return;
  const field = event.target as HTMLInputElement;
  const characters = charactersOf(field.value);
  field.value = '';
  for (const character of characters) sendKey(field, character);
}

/** Only a text field gets composition, and a phone's keyboard. It is never seen, and stays empty. */
export function renderTypingField(label: string, isCursor = true): TemplateResult {
  return html`<input
    class="typing"
    data-keys
    ?data-focus=${isCursor}
    tabindex=${isCursor ? 0 : -1}
    aria-label=${label}
    autocomplete="off"
    autocapitalize="off"
    autocorrect="off"
    spellcheck="false"
    @keydown=${keepComposing}
    @input=${handOver}
    @compositionend=${handOver}
  />`;
}
