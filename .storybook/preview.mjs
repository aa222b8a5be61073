import { setCustomElementsManifest } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json';

setCustomElementsManifest(manifest);

export default {
  parameters: {
    controls: { expanded: true },
    options: { storySort: { order: ['Welcome', 'Embed builder', 'Theming', 'Games'] } },
  },
};
