// Asks WordPress who is signed in, and tells the games. The page itself may come from a cache.
// Authors can write any attribute, so the addresses come from the settings and never from the page.
(() => {
  const { url, server, tags } = window.parlourAccount;
  const RENEWAL_MS = 3_600_000;
  let askedAt = -Infinity;

  function put(game, name, value) {
    if (value) game.setAttribute(name, value);
    else game.removeAttribute(name);
  }

  async function introduce() {
    if (document.hidden || Date.now() - askedAt < RENEWAL_MS) return;
    const { user, token } = await (await fetch(url, { method: 'POST' })).json();
    askedAt = Date.now();
    for (const game of document.querySelectorAll(tags.join())) {
      if (game.getAttribute('server') !== server) continue;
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
