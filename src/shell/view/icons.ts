import { html, type TemplateResult } from 'lit';

const SPEAKER = 'M4 9.5v5h3.5L12 19V5L7.5 9.5z';

/** Path data for a 24 × 24 square, drawn as a line. */
export const icons = {
  close: 'M6 6l12 12M18 6L6 18',
  help: 'M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.8v.2',
  menu: 'M4 7h16M4 12h16M4 17h16',
  pause: 'M8.5 5v14M15.5 5v14',
  play: 'M8 5v14l11-7z',
  restart: 'M19.5 13a7.5 7.5 0 11-2.2-6.3L20 9M20 4v5h-5',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  soundOff: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  soundOn: `${SPEAKER}M15.5 9a4 4 0 010 6M18 6a8 8 0 010 12`,
  undo: 'M9 5L4 10l5 5M4 10h10.5a4.5 4.5 0 010 9H12',
};

/** Apart from the others, so that a game without hints does not load it. */
export const HINT_ICON = 'M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4';

export function renderIcon(path = ''): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
