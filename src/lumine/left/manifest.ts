import { board, box, lit, shape, tile } from '../../core/art.js';
import type { BuiltInManifest, Measure } from '../../core/manifest.js';
import { BUILT_IN_BPMS } from '../rules/left/pace.js';
import { lumineLeft } from '../rules/left/rules.js';
import type { LumineLeftState } from '../rules/left/types.js';

export const usual = { bpm: undefined };

export const measure: Measure<LumineLeftState> = { isHelped: () => false };

const WELL = ['....ow...', '....wo...', '.........', 'w.OO...o.', 'owOOw.wwo', 'woowwowoo'];

function cell(character: string): string {
  const colour = { o: '#ff8a3d', w: '#e9edf7', O: '#ffc46b' }[character];
  return colour ? tile(13, colour) : box(13, 13, 2, '#ffffff0d');
}

export const manifest: BuiltInManifest<LumineLeftState> = {
  name: 'blocks',
  title: 'Falling squares',
  blurb: 'Build squares before the line sweeps by.',
  tag: 'lumine-sweeper',
  attributes: { mode: 'left' },
  aliases: { mode: 'blocks' },
  modules: ['lumine/left/game'],
  lateModules: ['lumine/left/view/effects', 'lumine/left/dialogs/panels'],
  rules: lumineLeft,
  usual,
  measure,
  daily: ({ bpm = BUILT_IN_BPMS }) => ({ bpm }),
  picture: () => ({
    ground: lit('#26174a'),
    art:
      board(WELL, 14, cell) +
      shape('M-21-42h14v84h-14z', '#7ff0ff22') +
      shape('M-7-44v88', 'none', '#7ff0ff'),
  }),
  options: {
    bpm: {
      label: 'Tempo',
      help: 'Beats a minute, from 30 to 300. If empty, each skin has its own.',
      range: [30, 300],
    },
    skin: {
      label: 'Your own skin',
      help: 'The address of a .Lspec or .lskin file, or several between spaces.',
      isAdvanced: true,
    },
  },
};
