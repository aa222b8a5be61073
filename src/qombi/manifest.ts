import { at, box, piece, shape } from '../core/art.js';
import { FIXED_SWITCH, SWITCH, type BuiltInManifest, type Measure } from '../core/manifest.js';
import { qombiConfig } from './rules/config.js';
import { qombi } from './rules/qombi.js';
import type { QombiState } from './rules/types.js';

export const usual = { timed: false, learn: false };

export const measure: Measure<QombiState> = { isHelped: ({ learn, helped }) => learn || !!helped };

function card(symbol: string, places: number[]): string {
  return piece(
    38,
    60,
    5,
    '#fffefa',
    places.map((y) => at(0, y, 0, symbol)),
  );
}

const STRIPED = 'M-11-5h22V5h-22zM-6.6-5V5m4.4 0V-5M2.2-5V5m4.4 0V-5';

export const manifest: BuiltInManifest<QombiState> = {
  name: 'qombi',
  title: 'Qombi',
  blurb: 'Find three cards that belong together.',
  tag: 'qombi-game',
  attributes: {},
  modules: [],
  lateModules: ['qombi/view/effects', 'qombi/dialogs/panels'],
  rules: qombi,
  usual,
  measure,
  daily: (options) => qombiConfig(options),
  contest: async () => (await import('./rules/contest.js')).contest,
  picture: () => ({
    ground: 'radial-gradient(#fff4, #0001) #8fb8b1',
    art:
      at(-39, 3, -11, card(shape('M-13 0L0-7.5 13 0 0 7.5z', '#cf2233'), [0])) +
      at(39, 3, 11, card(shape(STRIPED, 'none', '#14833b', 1.3), [-16, 0, 16])) +
      at(0, -3, 0, card(box(26, 13, 6.5, '#2347d0'), [-9, 9])),
  }),
  options: {
    timed: { label: 'Against the clock', values: FIXED_SWITCH },
    learn: {
      label: 'Advice while playing',
      help: 'Games with advice are marked as helped, and set no best.',
      values: FIXED_SWITCH,
    },
    palette: {
      label: 'Card colours',
      help: 'Other sets help colour-blind players.',
      values: {
        '': 'Standard',
        protan: 'For red-blindness',
        deutan: 'For green-blindness',
        tritan: 'For blue-blindness',
        achromat: 'For no colour vision',
      },
    },
    marks: {
      label: 'Colour marks',
      help: 'A mark on each card tells its colour.',
      values: SWITCH,
      isAdvanced: true,
    },
    'auto-commit': {
      label: 'Take cards at once',
      help: 'Three cards are taken as soon as the third is picked.',
      values: SWITCH,
      isAdvanced: true,
    },
    face: {
      label: 'Card paper',
      values: { '': 'Plain', linen: 'Linen', framed: 'Framed', dotted: 'Dotted' },
      isAdvanced: true,
    },
    back: {
      label: 'Card backs',
      values: { '': 'Lattice', stripes: 'Stripes', rings: 'Rings', checks: 'Checks' },
      isAdvanced: true,
    },
    highlight: {
      label: 'A picked card',
      values: { '': 'Has a ring', lift: 'Lifts', glow: 'Glows', corner: 'Has a marked corner' },
      isAdvanced: true,
    },
    symbols: {
      label: 'Your own shapes',
      help: 'Three of them as JSON, each with a name, a plural and an SVG path.',
      isAdvanced: true,
    },
    size: {
      label: 'Card size',
      values: { '': 'Large', medium: 'Medium', small: 'Small' },
      isAdvanced: true,
    },
  },
};
