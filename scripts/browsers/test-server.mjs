import { existsSync, readFileSync } from 'node:fs';
import { ORIGINAL_LEVELSET } from '../../test/support/references.js';
import { EXAMPLES, exampleModule } from '../build/examples.mjs';

/** Lets tests send real input: each step is `[device, method, ...arguments]` for Puppeteer's page. */
export function realInput() {
  return {
    name: 'real-input',
    async executeCommand({ command, payload, session }) {
      if (command !== 'input') return undefined;
      const page = session.browser.getPage(session.id);
      for (const [device, method, ...args] of payload)
        await (page[device] ?? page)[method](...args);
      return true;
    },
  };
}

function hostPage({ query: { policy, script, site, example }, port }) {
  // Tests are served from localhost, so this is another origin.
  const origin = `http://127.0.0.1:${port}`;
  const folder = `${origin}/${site ? `sites/${encodeURIComponent(site)}` : 'dist/cdn'}`;
  const module = Object.hasOwn(EXAMPLES, example)
    ? `<script type="module" src="${folder}/${example}.js"></script>`
    : '';
  return {
    headers: policy ? { 'Content-Security-Policy': policy.replace('OURS', origin) } : {},
    body: `<!doctype html><html lang="en"><title>Host</title>
      <script src="${folder}/${encodeURIComponent(script)}"></script>${module}<body></body></html>`,
  };
}

/** Serves host pages, the built scripts to any origin, and files from reference packages. */
export async function hostPages(context, next) {
  context.set('Access-Control-Allow-Origin', '*');
  if (context.path === '/host-page') {
    const { headers, body } = hostPage({ query: context.query, port: context.socket.localPort });
    context.set(headers);
    context.type = 'html';
    context.body = body;
  } else if (context.path === '/references/Original' && existsSync(ORIGINAL_LEVELSET)) {
    context.body = readFileSync(ORIGINAL_LEVELSET);
  } else if (
    context.path.startsWith('/dist/') &&
    existsSync(`.${context.path}`) &&
    !context.path.includes('..')
  ) {
    context.type = context.path.split('.').at(-1);
    context.set('Cache-Control', 'max-age=600');
    context.body = readFileSync(`.${context.path}`);
  } else {
    await next();
  }
}

/** Serves the kit's examples beside the built scripts, wherever those are. */
export async function examples(context, next) {
  const name = /^\/(?:dist\/cdn|sites\/\w+)\/([\w-]+)\.js$/.exec(context.path)?.[1];
  if (!Object.hasOwn(EXAMPLES, name)) return next();
  context.set('Access-Control-Allow-Origin', '*');
  context.type = 'js';
  context.body = await exampleModule(name);
}
