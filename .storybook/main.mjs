import { writeGuides } from './guides.mjs';

writeGuides();

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/**/*.mdx', '../stories/**/*.stories.ts'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: ['../gallery/public', { from: '../docs/games.jpg', to: 'games.jpg' }],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
};
