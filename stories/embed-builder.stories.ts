import { createEmbedBuilder } from './builder/builder.js';

export default { title: 'Embed builder', parameters: { options: { showPanel: false } } };

export const EmbedBuilder = { name: 'Embed builder', render: createEmbedBuilder };
