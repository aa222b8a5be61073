import { setCustomElementsManifest } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json';
import { ElementPage } from '../stories/support/element-page.js';

setCustomElementsManifest(manifest);

export default {
  parameters: {
    controls: { expanded: true },
    docs: { page: ElementPage },
    options: {
      storySort: {
        order: [
          'Welcome',
          'Embed builder',
          'Guides',
          [
            'Install and embed',
            'WordPress',
            'React, Vue and Svelte',
            'Build a games page',
            '*',
            'Reference',
          ],
          'Elements',
          [
            'Qombi',
            'Quimbee',
            'Luminesweeper',
            'Marbles',
            'Cards',
            'Sudoku',
            'Games page',
            'Leaderboard',
            'Desk',
          ],
          'Kit games',
          'Theming',
          'Games',
          'Tools',
          'Project',
        ],
      },
    },
  },
};
