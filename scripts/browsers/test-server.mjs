import { existsSync, readFileSync } from 'node:fs';
import { ORIGINAL_LEVELSET } from '../../test/support/references.js';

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

function hostPage({ query: { policy, script, site }, port }) {
  // Tests are served from localhost, so this is another origin.
  const origin = `http://127.0.0.1:${port}`;
  return {
    headers: policy ? { 'Content-Security-Policy': policy.replace('OURS', origin) } : {},
    body: `<!doctype html><html lang="en"><title>Host</title>
      <script src="${origin}/${site ? `sites/${encodeURIComponent(site)}` : 'dist/cdn'}/${encodeURIComponent(script)}"></script><body></body></html>`,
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
