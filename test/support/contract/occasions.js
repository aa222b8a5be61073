import { expect } from 'chai';
import { gamesCounted } from '../database.js';
import { clickOn, mount, revisit, until } from '../games.js';
import { freeze, makeMove, playToEnd } from '../playing.js';

export function describeOccasions(subject) {
  const open = (more) => mount(subject.tag, { ...subject.attributes, ...more });
  const realNow = Date.now;
  const setClock = (moment) => (Date.now = () => Date.parse(moment));
  const address = location.href;

  afterEach(() => {
    Date.now = realNow;
    history.replaceState(null, '', address);
    delete navigator.share;
  });

  it('gives all players one daily game, which outlasts midnight and counts once', async () => {
    setClock('2027-03-27T23:58:00+01:00');
    const daily = { daily: 'Europe/Berlin' };
    const [game, other] = [await open(daily), await open(daily)];
    expect([other.record, other.state]).to.deep.equal([game.record, game.state]);
    other.remove();
    await makeMove(subject, game);
    const record = freeze(game);
    setClock('2027-03-28T00:01:00+01:00');
    const later = await revisit(game);
    expect(freeze(later)).to.deep.equal(record);
    await playToEnd(subject, later);
    const today = await revisit(later);
    expect(today.record.seed).not.to.equal(record.seed);
    await playToEnd(subject, today);
    await today.newGame();
    await playToEnd(subject, today);
    expect(await gamesCounted(today)).to.equal(2);
    expect(today.find('.banner').textContent).to.contain('Practice');
  });

  it('shares a link that gives a friend the same game', async () => {
    let shared;
    Object.defineProperty(navigator, 'share', {
      configurable: true,
      value: async (data) => (shared = data),
    });
    const game = await open();
    const { state } = game;
    await playToEnd(subject, game);
    await clickOn(game, '.ending [data-action=share]');
    await until(() => shared);
    game.remove();
    expect(shared.url.startsWith(`${address}&parlour-${subject.tag}=`)).to.equal(true);
    history.replaceState(null, '', shared.url);
    const friend = await open();
    const { essence } = subject;
    expect(friend.record.seed).to.equal(game.record.seed);
    if (essence) expect(essence(friend.state)).to.deep.equal(essence(game.state));
    else expect(friend.state).to.deep.equal(state);
  });
}
