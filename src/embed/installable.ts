import { savesData } from '../shell/page/saves-data.js';

const COLOUR = '#1d5c63';
const ICON_SIZES = [192, 512];

function addLink(rel: string, href: string): void {
  document.head.append(Object.assign(document.createElement('link'), { rel, href }));
}

/** Each address is an app of its own, so its manifest cannot be a file. */
function manifestFor(name: string): object {
  const start = location.href.replace(/&parlour-[^&#]*/g, '');
  const icons = ICON_SIZES.map((size) => ({
    src: new URL(`icon-${size}.png`, location.href).href,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose: 'any maskable',
  }));
  const looks = { display: 'standalone', theme_color: COLOUR, background_color: COLOUR };
  return { name, id: start, start_url: start, scope: start.split('?')[0], icons, ...looks };
}

/** Makes `embed.html` work without a network, and lets a home screen take it. */
export function makeInstallable(name: string): void {
  const manifest = encodeURIComponent(JSON.stringify(manifestFor(name)));
  document.title = name;
  addLink('manifest', `data:application/manifest+json,${manifest}`);
  addLink('apple-touch-icon', 'icon-192.png');
  if (savesData()) return;
  // The narrow scope leaves alone a worker that the site has for the same folder.
  const register = async (): Promise<unknown> =>
    navigator.serviceWorker.register('parlour-sw.js', { scope: 'embed' });
  addEventListener('load', () =>
    register().catch((error: unknown) =>
      console.warn(`Parlour cannot work offline here: ${error}`),
    ),
  );
}
