import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import '../src/lumine/maker/lumine-skin-maker.js';

export default { title: 'Tools/Skin maker' };

export const SkinMaker: StoryObj = { render: () => html`<lumine-skin-maker></lumine-skin-maker>` };
