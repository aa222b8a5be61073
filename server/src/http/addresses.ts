import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import { logWarning, type Settings } from '../settings.js';

/** The other end of a request or a WebSocket. */
export interface Connection {
  header(name: string): string | undefined;
  /** Undefined on a socket in the file system, and in a framework that does not tell. */
  peer: string | undefined;
}

const WARNINGS = {
  untrusted:
    'Requests come through a proxy that is not trusted, so all visitors share the limits of one address. Set --trust-proxy, and have the proxy send X-Forwarded-For.',
  further:
    'X-Forwarded-For names more addresses than there are trusted proxies. If all visitors come through a further one, they share its limits: give --trust-proxy the number of proxies, or their addresses.',
  unknown:
    'A request has no address, so all such share the limits of one. Set trustProxy, and pass X-Forwarded-For on.',
};

function withoutPorts(forwarded: string): string {
  return forwarded.replace(/\[(.*?)\](?::\d+)?|(\.\d+):\d+/g, '$1$2');
}

/** Whoever has one IPv6 address has its whole /64. */
function groupOf(address: string): string {
  if (!address.includes(':') || !ipaddr.isValid(address)) return address.slice(0, 50);
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** Finds out where a visitor is, by the word of the proxies that are trusted. */
export class Addresses {
  readonly #settings: Settings;
  readonly #isTrusted: (address: string, hop: number) => boolean;
  readonly #warned = new Set<string>();

  constructor(settings: Settings) {
    const { trustProxy } = settings;
    this.#settings = settings;
    this.#isTrusted =
      typeof trustProxy === 'number'
        ? (_, hop) => hop < trustProxy
        : proxyAddress.compile(trustProxy);
  }

  of({ header, peer = '' }: Connection): string {
    const headers = { 'x-forwarded-for': withoutPorts(header('x-forwarded-for') ?? '') };
    const request = { headers, socket: { remoteAddress: peer } } as unknown as IncomingMessage;
    const believed = proxyAddress.all(request, this.#isTrusted);
    const address = believed.at(-1)!;
    const isForwarded = header('x-forwarded-for') ?? header('forwarded') ?? header('x-real-ip');
    if (!address) this.#warn('unknown');
    else if (isForwarded && believed.length === 1) this.#warn('untrusted');
    else if (isForwarded && proxyAddress.all(request).length > believed.length)
      this.#warn('further');
    return groupOf(address);
  }

  #warn(reason: keyof typeof WARNINGS): void {
    if (!this.#warned.has(reason)) logWarning(this.#settings.log, WARNINGS[reason]);
    this.#warned.add(reason);
  }
}
