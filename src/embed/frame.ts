import { CATALOGUE, TAGS } from '../catalogue.js';
import type { ParlourElement } from '../online/index.js';
import { COMMANDS, GAME_EVENTS, type FrameCommand, type FrameReport } from './frame-messages.js';
import { makeInstallable } from './installable.js';
import { createGame } from '../shell/page/placeholders.js';
import { tagNamed } from './tag-named.js';

const USUAL_HEIGHT = 640;
const LEAST_HEIGHT = 320;
const CSS_PROPERTY = /^--[a-z-]+$/;

const parameters = new URLSearchParams(location.search);
const gameHeight = Math.max(LEAST_HEIGHT, Number(parameters.get('height')) || USUAL_HEIGHT);

/** The parent may be any site. Nothing in an event is secret from the page that shows the game. */
function post(type: string, detail: FrameReport['detail']): void {
  parent.postMessage({ source: 'parlour', type, detail } satisfies FrameReport, '*');
}

function postHeight(): void {
  const page = document.querySelector('parlour-today');
  const height = page ? Math.ceil(page.getBoundingClientRect().height) : gameHeight;
  post('height', { height });
}

/** A game fills the frame, but a games page sets the frame's height. */
function followHeightOf(page: HTMLElement): void {
  page.style.setProperty('--parlour-height', `${gameHeight}px`);
  new ResizeObserver(postHeight).observe(page);
}

/** A link must not make this origin's page call on another. */
function isHere(address: string): boolean {
  return (
    /^[\w./:[\]-]+$/.test(address) &&
    URL.canParse(address, location.href) &&
    new URL(address, location.href).origin === location.origin
  );
}

/** `game` names an element, a game of the catalogue, or else one of the card table's games. */
function gameFromAddress(): ParlourElement | undefined {
  const name = parameters.get('game');
  if (!name) return undefined;
  const entry = CATALOGUE.find((game) => game.name === name.trim().toLowerCase());
  const tag = entry?.tag ?? tagNamed(name);
  const options = [...parameters].filter(
    ([key, value]) =>
      !(tag && key === 'game' && value === name) &&
      !['height', 'name'].includes(key) &&
      (key !== 'server' || isHere(value)),
  );
  const game = createGame(tag ?? 'card-table', [
    ...Object.entries(entry?.attributes ?? {}),
    ...options,
  ]) as ParlourElement;
  for (const [key, value] of parameters) {
    // With a `url()`, a link could make this origin's page call on another.
    if (CSS_PROPERTY.test(key) && !/url|image|\\/i.test(value)) game.style.setProperty(key, value);
  }
  return game;
}

function obeyParent(game: ParlourElement): void {
  addEventListener('message', ({ source, data }: MessageEvent<FrameCommand | undefined>) => {
    if (source !== parent || data?.source !== 'parlour') return;
    const { command } = data;
    if (command === 'measure') postHeight();
    else if (COMMANDS.includes(command)) void game[command]?.();
  });
}

const game = gameFromAddress();
if (game) {
  for (const type of GAME_EVENTS) {
    game.addEventListener(type, (event) => post(type, (event as CustomEvent).detail));
  }
  if (!/^(false|off|no|0)$/i.test(parameters.get('offline') ?? 'off'))
    makeInstallable(parameters.get('name')?.slice(0, 60) || 'Parlour');
  obeyParent(game);
  document.body.append(game);
  if (game.localName === 'parlour-today') followHeightOf(game);
  else postHeight();
} else {
  document.body.append(`Add ?game= to this address, with one of: ${TAGS.join(', ')}.`);
}
