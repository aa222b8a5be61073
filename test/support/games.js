import { expect } from 'chai';
import 'axe-core/axe.min.js';
import { click } from './input.js';

const EVENTS = ['ready', 'start', 'first-move', 'move', 'score', 'end', 'pause', 'resume', 'error'];
const mounted = [];

export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Waits until `check` gives something, and gives that. */
export async function until(check, patience = 15_000) {
  for (
    const deadline = performance.now() + patience;
    performance.now() < deadline;
    await sleep(15)
  ) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${check}`);
}

/** The database outlives a test, so each takes a player of its own. */
export function newPlayer() {
  return `player-${Math.random()}`;
}

/** Makes an element with `find`, `findAll` and `heard(type)`, the details of its events so far. */
export function create(tag, attributes = {}, page = document) {
  const game = page.createElement(tag);
  for (const [name, value] of Object.entries({ 'storage-key': newPlayer(), ...attributes })) {
    game.setAttribute(name, value);
  }
  const log = [];
  for (const name of EVENTS) game.addEventListener(`game-${name}`, (event) => log.push(event));
  game.heard = (type) => log.filter((event) => event.type === type).map(({ detail }) => detail);
  game.find = (selector) => game.shadowRoot.querySelector(selector);
  game.findAll = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
  return game;
}

/** Puts a game on the test's page until the test ends. */
export async function mount(tag, attributes, properties) {
  const game = Object.assign(create(tag, attributes), properties);
  mounted.push(game);
  document.body.append(game);
  await game.ready;
  return game;
}

/** Replaces a game by a new element with the same attributes, as a later visit would. */
export async function revisit(game, properties) {
  await game.saved;
  game.remove();
  const attributes = Object.fromEntries(
    [...game.attributes].map(({ name, value }) => [name, value]),
  );
  return mount(game.localName, attributes, properties);
}

afterEach(async () => {
  for (const game of mounted.splice(0)) {
    await game.saved;
    game.remove();
  }
});

/** Waits for a node of the game and for its movement to end, then clicks it. */
export async function clickOn(game, selector, options) {
  const node = await until(() => game.find(selector));
  await atRest(game);
  await click(node, options);
}

export async function atRest(game) {
  await game.updateComplete;
  for (const animation of game.shadowRoot.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

/** Clicks the button with this text in the topmost dialog. */
export async function clickInDialog(game, text) {
  const matches = (button) =>
    [button.textContent.trim(), button.getAttribute('aria-label')].includes(text);
  const button = await until(() =>
    [...(game.findAll('dialog[open]').at(-1)?.querySelectorAll('button') ?? [])].find(matches),
  );
  await atRest(game);
  await click(button);
}

/** Answers the question before a game's first hint. */
export function agreeToHelp(game) {
  return clickInDialog(game, 'Give me a hint');
}

/** Chooses an entry of the menu by the id of its action. */
export async function chooseFromMenu(game, action) {
  await clickOn(game, '.toolbar [data-action=menu]');
  await clickOn(game, `dialog[open] [data-action=${action}]`);
  await until(() => !game.find('.menu-item'));
}

export function spoken(game) {
  return game.findAll('.announcement').at(-1).textContent.trim();
}

export async function expectAccessible(game) {
  await atRest(game);
  const { violations } = await window.axe.run(game, {
    resultTypes: ['violations'],
    rules: { 'target-size': { enabled: true } },
  });
  const problems = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`,
  );
  expect(problems, problems.join('\n')).to.deep.equal([]);
}
