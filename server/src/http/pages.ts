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

/** Where Express has mounted the handler. */
function mountOf(request: object = {}): string {
  return 'baseUrl' in request ? encodeURI(String(request.baseUrl)) : '';
}

/** The scripts of `dist/cdn/`, and a page that shows them at work. */
export function pageRoutes(basePath: string): Hono<Env> {
  return new Hono<Env>()
    .get('/', (context) => context.html(demonstration(basePath || mountOf(context.env?.incoming))))
    .get('/:file{.+\\.(?:js|json|map|html|css|txt|png)}', serveScript);
}
