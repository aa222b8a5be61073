import { expect } from 'chai';
import { gamesCounted } from '../database.js';
import { clickOn, mount, newPlayer, revisit, until } from '../games.js';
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

  it('keeps a streak over days, whatever looks and usual options the page adds', async () => {
    const player = { daily: 'UTC', 'storage-key': newPlayer() };
    const streakOn = async (day, more, play) => {
      setClock(`${day}T12:00:00Z`);
      const game = await open({ ...player, ...more });
      await play?.(game);
      await game.saved;
      game.remove();
      return game.find('.banner span').textContent;
    };
    const giveUp = async (game) => {
      await makeMove(subject, game);
      await game.newGame();
    };
    const { win = giveUp, usual } = subject;
    const gain = subject.win ? 1 : 0;
    expect([
      await streakOn('2026-03-01', {}, win),
      await streakOn('2026-03-02', usual, win),
      await streakOn('2026-03-03', {}),
      await streakOn('2026-03-03', usual, giveUp),
    ]).to.deep.equal([gain, 2 * gain, 2 * gain, 0].map((count) => `Streak ${count}`));
    expect((await open(player)).find('.banner').textContent).to.contain('Practice');
  });

  it('knows in one tab that the day has been given up in another', async () => {
    const player = { daily: 'UTC', 'storage-key': newPlayer() };
    const [one, other] = [await open(player), await open(player)];
    await makeMove(subject, one);
    await one.newGame();
    const counted = await gamesCounted(one);
    await other.newGame();
    expect(other.find('.banner').textContent).to.contain('Practice');
    await playToEnd(subject, other);
    expect(await gamesCounted(other)).to.equal(counted);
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
