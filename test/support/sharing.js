import { clickOn, until } from './games.js';

afterEach(() => {
  delete navigator.share;
  // A friend's mark is kept as long as the tab.
  sessionStorage.clear();
});

/** What Share in a game's result hands to the system. */
export async function sharedBy(game) {
  let shared;
  const value = async (data) => (shared = data);
  Object.defineProperty(navigator, 'share', { configurable: true, value });
  await clickOn(game, '.ending [data-action=share]');
  return until(() => shared);
}
