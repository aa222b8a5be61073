import type { StoryObj } from '@storybook/web-components-vite';
import '../src/index.js';

/**
 * Three brands, each made only with attributes, `--parlour-*` and `--<game>-*` properties, parts
 * and slots. "Show code" gives all of it.
 */
export default { title: 'Theming', tags: ['autodocs'] };

function brand(code: string): StoryObj {
  return { render: () => code, parameters: { docs: { source: { code, language: 'html' } } } };
}

export const Broadsheet = brand(`<style>
  .broadsheet {
    --parlour-font: Georgia, 'Times New Roman', serif;
    --parlour-radius: 0px;
    --parlour-surface: #fff;
    --parlour-text: #111;
    --parlour-accent: #111;
    --parlour-on-accent: #fff;
    --qombi-table: #f3f0e8;
    --qombi-sidebar: #fff;
    --qombi-back: repeating-linear-gradient(#111 0 2px, #fff 0 5px);
    --qombi-highlight: #111;
  }
  .broadsheet::part(toolbar) { border-bottom: 4px double #111; }
  .broadsheet::part(title) { font-size: 26px; font-style: italic; }
</style>
<qombi-game class="broadsheet" storage-key="broadsheet" theme="light" face="framed"
  palette="red #b3261e, blue #1c4f9c, black #111111">
  <span slot="start">Today's puzzle from the games desk: find three cards that belong together.</span>
</qombi-game>`);

export const Arcade = brand(`<style>
  .arcade {
    --parlour-font: ui-monospace, 'Courier New', monospace;
    --parlour-radius: 4px;
    --parlour-surface: #12002b;
    --parlour-text: #7df9ff;
    --parlour-accent: #ff4fd8;
    --parlour-on-accent: #12002b;
    --marbles-table: #0a0018;
    --marbles-floor: #b9a4ee;
    --marbles-wall: #5a14c8;
  }
  .arcade::part(frame) { border: 2px solid #ff4fd8; box-shadow: 0 0 24px #ff4fd888; }
  .arcade::part(title) { letter-spacing: 0.3em; text-shadow: 0 0 10px; text-transform: uppercase; }
  .arcade::part(board) { filter: drop-shadow(0 0 14px #7df9ff88); }
</style>
<marbles-board class="arcade" storage-key="arcade" theme="dark" level="9"></marbles-board>`);

export const SweetShop = brand(`<style>
  .sweet-shop {
    --parlour-font: ui-rounded, 'Trebuchet MS', sans-serif;
    --parlour-radius: 28px;
    --parlour-surface: #fff3f7;
    --parlour-text: #5a1633;
    --parlour-accent: #c2185b;
    --parlour-on-accent: #fff;
    --quimbee-table: #b0245f;
  }
  .sweet-shop::part(frame) { border: 4px solid #ff9ec0; }
  .sweet-shop::part(toolbar) {
    background: repeating-linear-gradient(115deg, #ffe0ec 0 18px, #fff 0 36px);
  }
</style>
<quimbee-table class="sweet-shop" storage-key="sweet-shop" theme="light" players="You, bot">
  <p slot="end">Show this score at the counter.</p>
</quimbee-table>`);
