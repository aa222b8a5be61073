import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
};

function fileAt(folder, path) {
  const file = folder && join(folder, normalize(path));
  return file && existsSync(file) && statSync(file).isFile() ? readFileSync(file) : undefined;
}

const packed = new Map();

/** As a server that keeps its files compressed: packing must not be part of a measured time. */
function gzipped(body) {
  const text = String(body);
  if (!packed.has(text)) packed.set(text, gzipSync(body, { level: 9 }));
  return packed.get(text);
}

/** Serves `pages` (content by path) and a folder on a free loopback port, for tests and benchmarks. */
export async function serve({ folder, pages = {}, cors = true, gzip = false, headers = {} }) {
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname);
    const name = path.endsWith('/') ? `${path}index.html` : path;
    const body = pages[path] ?? fileAt(folder, name);
    response.writeHead(body === undefined ? 404 : 200, {
      'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream',
      ...headers,
      ...(cors ? { 'Access-Control-Allow-Origin': '*' } : {}),
      ...(gzip ? { 'Content-Encoding': 'gzip' } : {}),
    });
    response.end(gzip ? gzipped(body ?? '') : body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    pages,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export async function freePort() {
  const server = await serve({});
  server.close();
  return new URL(server.origin).port;
}

export function htmlPage(body) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Page</title>
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">${body}</html>`;
}
