import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { LANGUAGES } from '../../src/core/languages.js';
import type { Option } from '../../src/core/manifest.js';
import { OFFERS } from '../../src/manifests.js';
import { markupOf, writtenAttributes, type Attributes } from './attributes.js';
import { eventLog } from './event-log.js';
import { entryOf } from './manifest.js';

export type GameStory = StoryObj<Attributes>;
type Controls = Record<string, readonly string[] | 'text' | 'number' | 'boolean'>;

/** What `element-page.ts` needs beyond the manifest. */
type Page = { guide: string; example?: string };

const COMMON_CONTROLS: Controls = {
  seed: 'text',
  daily: 'boolean',
  theme: ['auto', 'light', 'dark', 'contrast'],
  sound: ['off', 'beep', 'rich'],
  controls: ['full', 'minimal', 'none'],
  lang: ['en', ...LANGUAGES],
  persist: 'boolean',
};

function controlFor({ values, range }: Option): Controls[string] {
  if (!values) return range ? 'number' : 'text';
  return values.on ? 'boolean' : Object.keys(values).filter(Boolean);
}

/** The attributes that choose among an element's games, and the options of each. */
function controlsOf(tag: string): Controls {
  const offers = OFFERS.filter((offer) => offer.tag === tag);
  const choosers = Object.keys(offers[0]?.attributes ?? {}).map((name) => [
    name,
    offers.flatMap(({ attributes }) => attributes[name] ?? []),
  ]);
  const options = offers.flatMap((offer) => Object.entries(offer.options));
  return Object.fromEntries([
    ...choosers,
    ...options.map(([name, option]) => [name, controlFor(option)]),
  ]);
}

/**
 * The part of a stories file's default export that all games share: controls for the attributes,
 * an event log and the markup. A story's `parameters.prepare(element)` runs when it is ready.
 */
export function gameStories(tag: string, page: Page, own: Controls = {}): Meta<Attributes> {
  const common = Object.entries(COMMON_CONTROLS).filter(([name]) =>
    entryOf(tag).attributes.some((one) => one.name === name),
  );
  const controls = { ...controlsOf(tag), ...own, ...Object.fromEntries(common) };
  const attributesIn = (args: Attributes): Attributes =>
    Object.fromEntries(Object.entries(args).filter(([name]) => name in controls));
  return {
    component: tag,
    argTypes: Object.fromEntries(
      Object.entries(controls).map(([name, control]) => [
        name,
        typeof control === 'string' ? { control } : { control: 'select', options: control },
      ]),
    ),
    parameters: {
      ...page,
      controls: { include: Object.keys(controls) },
      docs: {
        source: {
          language: 'html',
          transform: (_: string, { args }: { args: Attributes }) =>
            markupOf(tag, attributesIn(args)),
        },
      },
    },
    render(args, { id, parameters }) {
      const game = document.createElement(tag);
      game.setAttribute('storage-key', id);
      for (const [name, value] of writtenAttributes(attributesIn(args)))
        game.setAttribute(name, value);
      game.addEventListener('game-ready', () => parameters.prepare?.(game), { once: true });
      const wrapper = document.createElement('div');
      wrapper.append(game, eventLog(game));
      return wrapper;
    },
  };
}
