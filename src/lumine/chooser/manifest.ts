import type { Offer } from '../../core/manifest.js';
import { manifest as blocks } from '../left/manifest.js';
import { manifest as mines } from '../right/manifest.js';

export const offer: Offer = {
  name: 'lumine',
  title: 'Luminesweeper',
  tag: 'lumine-sweeper',
  attributes: {},
  modules: ['lumine/chooser/screen', ...blocks.modules, ...mines.modules],
  options: { ...blocks.options, ...mines.options },
};
