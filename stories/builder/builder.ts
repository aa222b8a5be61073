import { html, render, type TemplateResult } from 'lit';
import './builder.css';
import { CodePanel } from './code-panel.js';
import { Design } from './design.js';
import { LooksForm } from './looks-form.js';
import { OptionForm } from './option-form.js';
import { Preview } from './preview.js';

function section(name: string, heading: string, content: TemplateResult): TemplateResult {
  return html`<section class=${name}>
    <h2>${heading}</h2>
    ${content}
  </section>`;
}

/** Lets a site's editor pick a game, its options and its looks, and copy the code. */
export function createEmbedBuilder(): HTMLElement {
  const root = document.createElement('div');
  const design = new Design();
  const preview = new Preview(design, show);
  const options = new OptionForm(design, show);
  const looks = new LooksForm(design, preview, show);
  const code = new CodePanel(design, show);

  function show(): void {
    preview.update();
    render(
      html`<div class="builder">
        <div class="forms">
          ${section('options', '1. Choose a game', options.render())}
          ${section('looks', '2. Match your site', looks.render())}
        </div>
        <div class="results">
          ${section('preview', '3. Try it', preview.render())}
          ${section('code', '4. Copy the code', code.render())}
        </div>
      </div>`,
      root,
    );
  }

  show();
  return root;
}
