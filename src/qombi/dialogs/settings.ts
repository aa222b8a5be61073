import { html, nothing, type TemplateResult } from 'lit';
import { choiceField, colourField, switchField } from '../../shell/late.js';
import { BACKS, FACES, HIGHLIGHTS, PALETTES, SIZES } from '../options.js';
import { inksOf } from '../view/card.js';
import type { QombiView } from '../view/model.js';
import { colourName } from './colour-name.js';
import { messages } from './messages.js';

const LOOKS = { face: FACES, back: BACKS, highlight: HIGHLIGHTS, size: SIZES };
/** What the colour pickers show until the player has chosen. */
const PLAIN_COLOURS = { table: '#9fc6bc', sidebar: '#eef1ec', text: '#23262d' };

function renderPalette(game: QombiView): TemplateResult {
  const text = game.context.translator(messages);
  const { palette } = game.settings;
  const names = [...(Object.keys(PALETTES) as (keyof typeof PALETTES)[]), 'own' as const];
  return choiceField(
    text('palette'),
    typeof palette === 'string' ? palette : 'own',
    names.map((name) => [name, text(name)] as const),
    (name) => game.context.changeSettings({ palette: name === 'own' ? inksOf(game) : name }),
  );
}

function renderColours(game: QombiView): TemplateResult {
  const text = game.context.translator(messages);
  const inks = inksOf(game);
  const { colours } = game.settings;
  return html`<details>
    <summary>${text('ownColours')}</summary>
    ${inks.map(([, current], index) =>
      colourField(text('cardColour', { number: index + 1 }), current, (colour) =>
        game.context.changeSettings({ palette: inks.with(index, [colourName(colour), colour]) }),
      ),
    )}
    ${(['table', 'sidebar', 'text'] as const).map((name) =>
      colourField(text(name), colours[name] ?? PLAIN_COLOURS[name], (colour) =>
        game.context.changeSettings({ colours: { ...colours, [name]: colour } }),
      ),
    )}
  </details>`;
}

function changeLearning(game: QombiView, learn: boolean): void {
  game.context.changeSettings({ learn });
  if (!game.context.match.moves.length) void game.context.start();
}

export function renderSettings(game: QombiView): TemplateResult {
  const text = game.context.translator(messages);
  const { settings, attributes, context } = game;
  const toggle = (name: 'autoCommit' | 'marks'): TemplateResult =>
    switchField(text(name), settings[name], (value) =>
      game.context.changeSettings({ [name]: value }),
    );
  const look = (name: keyof typeof LOOKS): TemplateResult =>
    choiceField(
      text(name),
      settings[name],
      LOOKS[name].map((value) => [value, text(value)] as const),
      (value) => game.context.changeSettings({ [name]: value }),
    );
  const mayChooseLearning = attributes.learn === undefined && !context.occasion;
  return html`${mayChooseLearning ? switchField(text('learn'), settings.learn, (learn) => changeLearning(game, learn)) : nothing}
  ${toggle('autoCommit')} ${renderPalette(game)} ${toggle('marks')}
  ${(Object.keys(LOOKS) as (keyof typeof LOOKS)[]).map(look)} ${renderColours(game)}`;
}
