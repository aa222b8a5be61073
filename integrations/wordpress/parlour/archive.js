// Asks WordPress whether this reader may open an archive. The page itself may come from a cache.
(() => {
  async function update(page) {
    const body = new URLSearchParams({ demand: page.dataset.archiveFor });
    const answer = await fetch(window.parlourArchive.url, { method: 'POST', body });
    const { isOpen, note } = await answer.json();
    page.setAttribute('archive', isOpen ? page.dataset.archive || 'on' : 'off');
    Object.assign(page.querySelector('.parlour-archive-note') ?? {}, {
      hidden: isOpen,
      innerHTML: note,
    });
  }

  // Without an answer the page stays as it was made.
  function ask() {
    for (const page of document.querySelectorAll('parlour-today[data-archive-for]'))
      update(page).catch(() => undefined);
  }

  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', ask);
  else ask();
})();
