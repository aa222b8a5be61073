// A stand-in for `parlour-server` within the page. It answers the requests for one address that does not exist.
import { messageOf } from '../../src/core/errors.js';

export const STAND_IN = 'https://stand-in.invalid/';

const NOTE =
  'This runs against a stand-in for the server, within the page. Its players and figures are made up, and it forgets all at a reload.';

async function answer(url: URL, { method = 'GET', body }: RequestInit = {}): Promise<Response> {
  const { ROUTES } = await import('./routes.js');
  const path = url.pathname.split('/').slice(1);
  const route = ROUTES[`${method} ${path.join('/')}`] ?? ROUTES[`${method} ${path[0]}`];
  try {
    if (!route) throw new Error('This needs the real server.');
    const data = typeof body === 'string' ? JSON.parse(body) : undefined;
    return Response.json(await route(data as never, Object.fromEntries(url.searchParams), path));
  } catch (error) {
    return Response.json({ code: 'stand-in', message: messageOf(error) }, { status: 400 });
  }
}

const networkFetch = window.fetch;
window.fetch = (address, options) =>
  `${address}`.startsWith(STAND_IN)
    ? answer(new URL(`${address}`), options)
    : networkFetch(address, options);

/** A decorator that says so above a story. */
export function sayStandIn(story: () => unknown): HTMLElement {
  const [wrapper, note] = [document.createElement('div'), document.createElement('p')];
  note.textContent = NOTE;
  note.style.cssText =
    'padding: 8px 12px; border-radius: 8px; background: #fff3cd; color: #4d3c00; font: 14px system-ui';
  wrapper.append(note, story() as Node);
  return wrapper;
}
