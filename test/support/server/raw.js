import { once } from 'node:events';
import { request } from 'node:http';

/** A request as `fetch` cannot make it. Without `body` it is left open, as `sending`. */
export function send(origin, line, { headers, body, ...options } = {}) {
  const [method, path] = line.split(' ');
  const sending = request(origin + path, { method, headers, agent: false, ...options });
  sending.on('error', () => undefined);
  if (body === undefined) sending.flushHeaders();
  else sending.end(body);
  const answer = once(sending, 'response').then(async ([response]) => {
    const bytes = Buffer.concat(await response.toArray());
    return { status: response.statusCode, headers: response.headers, bytes, text: `${bytes}` };
  });
  return Object.assign(answer, { sending });
}
