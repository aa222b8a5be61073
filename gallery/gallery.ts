import { html, render, type TemplateResult } from 'lit';
import '../src/index.js';

interface Exhibit {
  name: string;
  markup: string;
}

const EXHIBITS: Exhibit[] = [
  {
    name: 'Today',
    markup:
      '<parlour-today games="qombi, marbles, quimbee, mines, blocks, klondike, freecell, spider, hearts, pyramid, tripeaks, memory"></parlour-today>',
  },
  { name: 'Qombi', markup: '<qombi-game></qombi-game>' },
  { name: 'Quimbee', markup: '<quimbee-table></quimbee-table>' },
  { name: 'Luminesweeper', markup: '<lumine-sweeper></lumine-sweeper>' },
  {
    name: 'Skin',
    markup: '<lumine-sweeper mode="left" skin="/skins/rooftops.lskin"></lumine-sweeper>',
  },
  { name: 'Marbles', markup: '<marbles-board></marbles-board>' },
  { name: 'Klondike', markup: '<card-table></card-table>' },
  { name: 'FreeCell', markup: '<card-table game="freecell"></card-table>' },
  { name: 'Spider', markup: '<card-table game="spider"></card-table>' },
  { name: 'Hearts', markup: '<card-table game="hearts"></card-table>' },
  { name: 'Pyramid', markup: '<card-table game="pyramid"></card-table>' },
  { name: 'TriPeaks', markup: '<card-table game="tripeaks"></card-table>' },
  { name: 'Memory', markup: '<card-table game="memory"></card-table>' },
  { name: 'Sandbox', markup: '<card-table game="sandbox"></card-table>' },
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
