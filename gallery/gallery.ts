import { html, render, type TemplateResult } from 'lit';
import '../src/index.js';
import type { Offer } from '../src/core/manifest.js';
import { MANIFESTS, OFFERS } from '../src/manifests.js';

interface Exhibit {
  name: string;
  markup: string;
}

function exhibitOf({ title, tag, attributes }: Offer): Exhibit {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return { name: title, markup: `<${tag}${written.join('')}></${tag}>` };
}

const EXHIBITS: Exhibit[] = [
  {
    name: 'Today',
    markup: `<parlour-today games="${MANIFESTS.map(({ name }) => name).join(', ')}"></parlour-today>`,
  },
  ...OFFERS.map(exhibitOf),
  {
    name: 'Skin',
    markup: '<lumine-sweeper mode="left" skin="/skins/rooftops.lskin"></lumine-sweeper>',
  },
  { name: 'Level editor', markup: '<marbles-board editor></marbles-board>' },
];

function anchorOf({ name }: Exhibit): string {
  return `#${name.toLowerCase().replaceAll(' ', '-')}`;
}

function renderLink(exhibit: Exhibit, current: Exhibit): TemplateResult {
  return html`<a href=${anchorOf(exhibit)} aria-current=${exhibit === current}>${exhibit.name}</a>`;
}

function show(): void {
  const current = EXHIBITS.find((exhibit) => anchorOf(exhibit) === location.hash) ?? EXHIBITS[0];
  const game = document.createRange().createContextualFragment(current.markup);
  const snippet = `<script src="parlour.js" defer></script>\n${current.markup}`;
  render(
    html`${EXHIBITS.map((exhibit) => renderLink(exhibit, current))}
      <a href="/gallery/lumine-skin-maker.html">Skin maker</a>`,
    document.querySelector('nav')!,
  );
  render(
    html`${game}
      <pre><code>${snippet}</code></pre>`,
    document.querySelector('main')!,
  );
}

addEventListener('hashchange', show);
show();
