import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

/** Renders the page in Node, as a server or a static site generator would. */
const renderOnServer = {
  name: 'render-on-server',
  async transformIndexHtml(page) {
    const { module } = await runnerImport(fileURLToPath(new URL('render.tsx', import.meta.url)));
    return page.replace('<div id="app">', `$&${module.markup}`);
  },
};

export default { plugins: [renderOnServer] };
