import { html, nothing, svg, type TemplateResult } from 'lit';
import { range } from '../../core/lists.js';
import type { KeyOf } from '../../shell/index.js';
import { messages } from '../messages.js';
import { PALETTES, type Ink } from '../options.js';
import { featureOf, type Card, type Feature } from '../rules/cards.js';
import type { QombiView } from './model.js';

const SHAPES = ['oval', 'diamond', 'rectangle'] as const;
const FILLS = ['full', 'shaded', 'empty'] as const;
const COUNTS = ['oneCard', 'twoCard', 'threeCard'] as const;

/** In a box of 44 × 88. */
const SHAPE_PATHS = [
  'M2 22a20 20 0 0140 0v44a20 20 0 01-40 0z',
  'M22 1l22 43-22 43L0 44z',
  'M4 4h36v80H4z',
];
const MARK_PATHS = [
  'M9 3a6 6 0 100 12A6 6 0 009 3',
  'M9 2l7 13H2z',
  'M7 2h4v5h5v4h-5v5H7v-5H2V7h5z',
];
const SHAPE_STEP = 52;

export function inksOf({ settings: { palette } }: QombiView): Ink[] {
  return typeof palette === 'string' ? PALETTES[palette] : palette;
}

export function inkName(game: QombiView, index: number): string {
  const [name] = inksOf(game)[index];
  return Object.hasOwn(messages.texts, name) ? game.text(name as KeyOf<typeof messages>) : name;
}

function shapeName({ attributes, text }: QombiView, index: number, count: number): string {
  const own = attributes.symbols?.[index];
  return own ? (count > 1 && own.plural) || own.name : text(SHAPES[index], { count });
}

export function valueName(game: QombiView, feature: Feature, value: number): string {
  if (feature === 'shape') return shapeName(game, value, 1);
  if (feature === 'colour') return inkName(game, value);
  return feature === 'fill' ? game.text(FILLS[value]) : String(value + 1);
}

/** Like "two shaded green ovals". */
export function cardName(game: QombiView, card: Card): string {
  const count = featureOf(card, 'count');
  return game.text(COUNTS[count], {
    fill: game.text(FILLS[featureOf(card, 'fill')]),
    colour: inkName(game, featureOf(card, 'colour')),
    shape: shapeName(game, featureOf(card, 'shape'), count + 1),
  });
}

/** The stripes that every shaded shape in the game refers to. */
export function renderShading(game: QombiView): TemplateResult {
  return html`<svg class="spoken" aria-hidden="true">
    ${inksOf(game).map(
      ([, colour], index) =>
        svg`<pattern id="shade-${index}" width="44" height="10" patternUnits="userSpaceOnUse">
          <path d="M0 4h44" stroke=${colour} stroke-width="3.6" />
        </pattern>`,
    )}
  </svg>`;
}

export function renderFace(game: QombiView, card: Card): TemplateResult {
  const [shape, ink, count] = [
    featureOf(card, 'shape'),
    featureOf(card, 'colour'),
    featureOf(card, 'count') + 1,
  ];
  const [, colour] = inksOf(game)[ink];
  const path = game.attributes.symbols?.[shape].path ?? SHAPE_PATHS[shape];
  const fill = [colour, `url(#shade-${ink})`, 'none'][featureOf(card, 'fill')];
  const left = (index: number): number => 103 + (index - count / 2) * SHAPE_STEP;
  // As an attribute the fill would enter Chromium's style cache, and keep a removed game alive.
  const renderShape = (index: number): TemplateResult =>
    svg`<path d=${path} transform="translate(${left(index)} 22)" .style=${`fill:${fill}`} />`;
  return html`<svg class="face" part="card" viewBox="0 0 198 132" aria-hidden="true">
    <g stroke=${colour} stroke-width="4" stroke-linejoin="round">
      ${range(count).map(renderShape)}
    </g>
    ${game.settings.marks ? svg`<path d=${MARK_PATHS[ink]} transform="translate(3 3) scale(1.2)" />` : nothing}
  </svg>`;
}
