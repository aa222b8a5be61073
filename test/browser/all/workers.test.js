import { expect } from 'chai';
import { agreeToHelp, clickOn, until } from '../../support/games.js';
import { openHostPage } from '../../support/host-page.js';

const OURS_ONLY = "default-src 'none'; script-src OURS";
const TRUSTED = "require-trusted-types-for 'script'; trusted-types lit-html parlour-worker";

describe('a solver whose files come from another origin', () => {
  for (const [where, policy, inWorker] of [
    ['in a worker', `${OURS_ONLY}; worker-src blob:; ${TRUSTED}`, true],
    ['on the main thread where the policy refuses workers', OURS_ONLY, false],
  ]) {
    it(`runs ${where}`, async () => {
      const host = await openHostPage({ policy });
      let answered = false;
      host.window.Worker = class extends host.window.Worker {
        constructor(url) {
          super(url);
          this.addEventListener('message', () => (answered = true));
        }
      };
      const game = await host.add({ tag: 'card-table', attributes: { game: 'freecell', deal: 1 } });
      await clickOn(game, '[data-action=hint]');
      await agreeToHelp(game);
      await until(() => game.find('.status').textContent.includes('Hint: '));
      expect([answered, game.heard('game-error')]).to.deep.equal([inWorker, []]);
    });
  }
});
