const { matchMedia } = window;

/**
 * Makes a window ask for reduced motion until the test ends. Without a graphics card, painting
 * animations takes most of the time of a long test.
 */
export function withoutMotion(target = window) {
  target.matchMedia = (query) =>
    matchMedia.call(window, query.includes('reduced-motion') ? 'all' : query);
}

afterEach(() => (window.matchMedia = matchMedia));
