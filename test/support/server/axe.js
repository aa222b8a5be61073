import { readFileSync } from 'node:fs';

/** What axe finds in the page's `game`. It is evaluated, since a page's policy may refuse a script. */
export async function violationsIn(page) {
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  return page.evaluate(async () => {
    window.game.shadowRoot.getAnimations().forEach((animation) => animation.finish());
    const { violations } = await window.axe.run(window.game);
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
}
