// Asks WordPress who is signed in, and tells the games. The page itself may come from a cache.
(() => {
  const RENEWAL_MS = 3_600_000;
  let askedAt = -Infinity;

  function put(game, name, value) {
    if (value) game.setAttribute(name, value);
    else game.removeAttribute(name);
  }

  async function introduce() {
    const games = document.querySelectorAll('[data-account]');
    if (!games.length || document.hidden || Date.now() - askedAt < RENEWAL_MS) return;
    const response = await fetch(games[0].dataset.account, { method: 'POST' });
    const { user, token } = await response.json();
    askedAt = Date.now();
    for (const game of games) {
      put(game, 'storage-key', [game.dataset.storageKey, user].filter(Boolean).join('-'));
      put(game, 'token', token);
    }
  }

  // Without an answer the games go on as they are, and it is asked for again.
  const ask = () => introduce().catch(() => undefined);
  document.addEventListener('visibilitychange', ask);
  document.addEventListener('DOMContentLoaded', ask);
  addEventListener('online', ask);
  if (document.readyState !== 'loading') ask();
})();
