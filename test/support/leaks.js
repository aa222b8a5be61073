/** Runs in the page. */
export async function addPlayAndRemove(markup, rounds) {
  for (let round = 0; round < rounds; round++) {
    document.body.insertAdjacentHTML('beforeend', markup);
    const game = document.body.lastElementChild;
    await game.ready;
    await game.newGame();
    game.play(game.legalMoves()[0]);
    await game.saved;
    game.remove();
    await game.saved;
  }
}

/** Collects the garbage, and counts the objects of a class or a tag. */
export async function countAlive(page, className) {
  // The collection that `queryObjects` makes by itself sometimes leaves unreachable elements.
  const devtools = await page.createCDPSession();
  await devtools.send('HeapProfiler.collectGarbage');
  const prototype = await page.evaluateHandle(
    (name) => (customElements.get(name) ?? window[name]).prototype,
    className,
  );
  const found = await page.queryObjects(prototype);
  const count = await found.evaluate((objects) => objects.length);
  await Promise.all([prototype.dispose(), found.dispose(), devtools.detach()]);
  return count;
}
