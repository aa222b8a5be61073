let skipped = 0;

/** Lets `skipTime` move the time of a window's events, and of `performance.now`. */
export function controlClock({ Event, performance }) {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  const now = performance.now.bind(performance);
  const dates = new WeakMap();
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      if (!dates.has(this)) dates.set(this, get.call(this) + skipped);
      return dates.get(this);
    },
  });
  performance.now = () => now() + skipped;
}

/** Time passes at once. Timers do not notice. */
export function skipTime(milliseconds) {
  skipped += Math.max(0, milliseconds);
}

/** Makes a window's timers run ten times as fast until the test ends. */
export function hurryTimers(target = window) {
  const start = target.setTimeout.bind(target);
  target.setTimeout = (run, delay = 0, ...args) => start(run, delay / 10, ...args);
}

/** Timers of this length wait until the function that it gives is called. */
export function holdTimers(length) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  window.setTimeout = (run, delay, ...args) =>
    setTimeout(delay === length ? () => released.then(run) : run, delay, ...args);
  return release;
}

const { setTimeout } = window;

controlClock(window);
afterEach(() => (window.setTimeout = setTimeout));
