import { createServer } from 'node:http';
import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { verify } from 'parlour-elements/rules';

const CONTEST = { game: 'qombi', config: { timed: false, learn: false }, seed: 'week-1' };
const SCRIPT = 'node_modules/parlour-elements/dist/cdn/parlour.all.js';
const best = new Map();

function enter({ name, record }) {
  const { game, config, seed } = record;
  if (!isDeepStrictEqual({ game, config, seed }, CONTEST)) throw new Error('Not this contest.');
  const { score, outcome } = verify(record);
  if (outcome !== 'finished') throw new Error('Only a finished game counts.');
  const player = String(name).slice(0, 20);
  best.set(player, Math.max(score, best.get(player) ?? 0));
  return [...best].sort((first, second) => second[1] - first[1]).slice(0, 10);
}

const server = createServer(async (request, response) => {
  try {
    if (request.method === 'GET')
      return response.end(await readFile(request.url === '/' ? 'index.html' : SCRIPT));
    if (!(request.headers['content-length'] < 100_000)) throw new Error('Too large.');
    response.end(JSON.stringify(enter(JSON.parse(await text(request)))));
  } catch (error) {
    response.writeHead(400, { 'Content-Type': 'text/plain' }).end(error.message);
  }
}).listen(process.env.PORT ?? 8000, '127.0.0.1', () => console.log(server.address().port));
