import { createHash } from 'node:crypto';
import { Hono } from 'hono';
import type { Env } from './exchange.js';
import { serveScript } from './scripts.js';

function demonstration(base: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>Parlour</title>
<link rel="icon" href="data:,">
<script src="${base}/parlour.js" defer></script>
<style>
  main { max-width: 980px; margin: auto; font-family: system-ui, sans-serif }
  .pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr)); gap: 16px }
</style>
<main>
  <h1>Parlour</h1>
  <parlour-today server="${base}/"></parlour-today>
  <h2>Play with friends</h2>
  <div class="pair">
    <quimbee-table server="${base}/"></quimbee-table>
    <card-table game="hearts" server="${base}/"></card-table>
  </div>
  <h2>Leaderboards</h2>
  <div class="pair">
    <parlour-leaderboard game="qombi" server="${base}/"></parlour-leaderboard>
    <parlour-leaderboard game="marbles" server="${base}/"></parlour-leaderboard>
  </div>
</main>
</html>`;
}

/** The token comes in the fragment, which no server logs, and then leaves the address. */
const SIGN_IN = `const desk = document.querySelector('parlour-desk');
function signIn() {
  const given = new URLSearchParams(location.hash.slice(1)).get('token');
  if (given) sessionStorage.setItem('parlour-desk', given);
  history.replaceState(null, '', location.pathname);
  desk.setAttribute('token', sessionStorage.getItem('parlour-desk') ?? '');
}
addEventListener('hashchange', signIn);
signIn();`;
const DESK_POLICY = `script-src 'self' 'sha256-${createHash('sha256').update(SIGN_IN).digest('base64')}'; frame-ancestors 'none'`;

function desk(base: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex">
<title>Parlour desk</title>
<link rel="icon" href="data:,">
<script src="${base}/parlour.js" defer></script>
<main style="max-width: 1080px; margin: auto"><parlour-desk server="${base}/"></parlour-desk></main>
<script>${SIGN_IN}</script>
</html>`;
}

/** Where Express has mounted the handler. */
function mountOf(request: object = {}): string {
  return 'baseUrl' in request ? encodeURI(String(request.baseUrl)) : '';
}

/** The scripts of `dist/cdn/`, a page that shows them at work, and the desk's page, which holds no data. */
export function pageRoutes(basePath: string): Hono<Env> {
  return new Hono<Env>()
    .get('/', (context) => context.html(demonstration(basePath || mountOf(context.env?.incoming))))
    .get('/desk', (context) => {
      context.header('Content-Security-Policy', DESK_POLICY);
      return context.html(desk(basePath || mountOf(context.env?.incoming)));
    })
    .get('/:file{.+\\.(?:js|json|map|html|css|txt|png)}', serveScript);
}
