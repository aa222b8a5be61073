import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';

export function asksForWebSocket({ headers }: IncomingMessage): boolean {
  return headers.upgrade?.toLowerCase() === 'websocket';
}

/** Node has stopped reading HTTP on the socket, so its server gets the request anew, without the offer of `h2c`. */
export function declineUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
  const { method, url, httpVersion, headers } = request;
  const lines = Object.entries({ ...headers, connection: 'close' })
    .filter(([name]) => name !== 'upgrade')
    .map(([name, value]) => `${name}: ${value}\r\n`);
  const start = Buffer.from(
    `${method} ${url} HTTP/${httpVersion}\r\n${lines.join('')}\r\n`,
    'latin1',
  );
  socket.unshift(Buffer.concat([start, head]));
  const { server } = socket as Duplex & { server: Server };
  server.emit('encrypted' in socket ? 'secureConnection' : 'connection', socket);
}
