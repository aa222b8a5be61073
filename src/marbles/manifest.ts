import { board, piece, shape, tile } from '../core/art.js';
import { PLAYER_CHOOSES, SWITCH, type BuiltInManifest, type Measure } from '../core/manifest.js';
import { marbles } from './rules/marbles.js';
import { marblesFeat } from './rules/rating.js';
import type { MarblesState } from './rules/types.js';

export const usual = {
  levelset: undefined,
  profile: undefined,
  level: undefined,
  difficulty: 'normal',
};

export const measure: Measure<MarblesState> = {
  isHelped: ({ helped, difficulty }) => helped || difficulty === 'training',
  feat: marblesFeat,
};

function marble(colour: string): string {
  const gleam = '<ellipse cx="-3" cy="-3.8" rx="3" ry="2" fill="#fffc"/>';
  const shade = shape('M7-4.8A8.5 8.5 0 11-6 6 9.5 9.5 0 007-4.8', '#0003');
  return `<circle class="piece" r="8.5" fill="${colour}"/>${shade}${gleam}`;
}

function cell(character: string): string {
  const colour = { o: '#f5841f', g: '#1d9a52', b: '#27b9d3' }[character];
  if (colour) return marble(colour);
  if (character === '-') return shape('M-7 0h.1M0 0h.1M4-4l4 4-4 4', 'none', '#8a5a30', 2);
  return character === '#' ? tile(19.4, '#7d5030') : '';
}

export const manifest: BuiltInManifest<MarblesState> = {
  name: 'marbles',
  title: 'Marbles',
  blurb: 'Slide the marbles into the figure.',
  tag: 'marbles-board',
  attributes: {},
  modules: [],
  lateModules: ['marbles/view/effects', 'marbles/dialogs/index'],
  variants: { src: ['marbles/campaign/file-source'], daily: ['marbles/campaign/daily-level'] },
  rules: marbles,
  usual,
  measure,
  daily: async (options, seed) => (await import('./daily-config.js')).dailyConfig(options, seed),
  isSlowToSetUp: ({ level }) => level === undefined,
  particulars: {
    ignored: ['profile'],
    unranked: ['levelset'],
    united: ['profiles.names', 'solutions', 'sets', 'editor-sets'],
  },
  contest: async () => (await import('./rules/contest.js')).contest,
  picture: () => ({
    ground:
      'repeating-linear-gradient(178deg, #0000 0 5px, #6b42201a 6px, #0000 8px 13px, #fff2 15px), #c9a47a',
    art: piece(
      140,
      80,
      3,
      '#f3e3bb',
      board(['#######', '# o-- #', '#  #gb#', '#######'], 20, cell),
    ),
  }),
  options: {
    difficulty: {
      label: 'Difficulty',
      values: {
        '': PLAYER_CHOOSES,
        easy: 'Easy',
        normal: 'Normal',
        hard: 'Hard',
        brainstorm: 'Brainstorm',
        training: 'Training',
      },
    },
    level: {
      label: 'Only this level',
      help: 'Its number, from 1. If empty, players work through all levels.',
      range: [1],
    },
    src: { label: 'Your own levels', help: 'The address of a levelset file.', isAdvanced: true },
    profile: {
      label: 'Player profile',
      help: 'Progress is kept under this name.',
      isAdvanced: true,
    },
    editor: {
      label: 'Show the level editor',
      help: 'Visitors build levels of their own.',
      values: SWITCH,
      isAdvanced: true,
    },
  },
};
