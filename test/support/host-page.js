import { controlClock } from './clock.js';
import { create, until } from './games.js';

const frames = [];
let example = '';

/** Makes each host page of this test load one of the kit's examples, too. */
export function loadExample(name = '') {
  example = name;
}

/**
 * Opens a page of its own that loads the built script from another origin. `OURS` in a policy
 * stands for that origin. `problems` gathers uncaught errors, warnings and policy violations.
 */
export async function openHostPage({
  policy = '',
  script = 'parlour.js',
  query = '',
  site = '',
} = {}) {
  const frame = document.createElement('iframe');
  frame.style.cssText = 'position:fixed;inset:0;width:980px;height:720px;border:0;background:#fff';
  frame.src = `/host-page?${new URLSearchParams({ policy, script, site, example })}${query}`;
  frames.push(frame);
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const { contentWindow: window, contentDocument: page } = frame;
  const problems = [];
  controlClock(window);
  window.addEventListener('error', (event) => problems.push(event.message));
  window.addEventListener('unhandledrejection', (event) => problems.push(String(event.reason)));
  window.addEventListener('securitypolicyviolation', (event) => {
    problems.push(`${event.violatedDirective} ${event.blockedURI} ${event.sample}`);
  });
  window.console.warn = (message) => problems.push(message);
  const make = ({ tag, attributes }, more) => create(tag, { ...attributes, ...more }, page);
  return {
    window,
    page,
    problems,
    make,
    async add(subject, more, parent = page.body) {
      const game = make(subject, more);
      parent.append(game);
      return whenReady(game);
    },
    close: () => frame.remove(),
    /** Runs what makes the page go away, and waits until the next one has come. */
    leave: (navigate) => new Promise((resolve) => ((frame.onload = resolve), navigate())),
  };
}

/** A copy of the built scripts of its own. `set` takes what the test server's sites do, and gives the requests so far. */
export function newSite() {
  const site = `site${Math.floor(Math.random() * 1e9)}`;
  const set = async (changes) =>
    (await fetch(`/sites/${site}/control?${new URLSearchParams(changes)}`)).json();
  return { site, set };
}

export async function whenReady(game) {
  await until(() => game.matches(':defined'));
  await game.ready;
  return game;
}

/** Counts a window's pending timers and frames, and its workers and audio contexts that are alive. */
export function watchActivity(window) {
  const pending = new Set();
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [begin, cancel] = [window[start].bind(window), window[stop].bind(window)];
    window[start] = (callback, delay) => {
      const id = begin((time) => {
        if (start !== 'setInterval') pending.delete(`${start} ${id}`);
        callback(time);
      }, delay);
      pending.add(`${start} ${id}`);
      return id;
    };
    window[stop] = (id) => {
      pending.delete(`${start} ${id}`);
      cancel(id);
    };
  }
  for (const [name, stop] of [
    ['Worker', 'terminate'],
    ['AudioContext', 'close'],
  ]) {
    window[name] = class extends window[name] {
      constructor(...args) {
        super(...args);
        pending.add(this);
      }
      [stop]() {
        pending.delete(this);
        return super[stop]();
      }
    };
  }
  return pending;
}

afterEach(() => {
  loadExample();
  for (const frame of frames.splice(0)) frame.remove();
});
