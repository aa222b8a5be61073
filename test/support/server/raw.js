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
    const chunks = [];
    await once(
      response.on('data', (chunk) => chunks.push(chunk)),
      'end',
    );
    const bytes = Buffer.concat(chunks);
    return { status: response.statusCode, headers: response.headers, bytes, text: `${bytes}` };
  });
  return Object.assign(answer, { sending });
}
