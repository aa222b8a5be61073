import { expect } from 'chai';
import { readDailies } from 'parlour-elements/daily';
import { gamesCounted } from '../database.js';
import { clickOn, mount, newPlayer, revisit, until } from '../games.js';
import { freeze, makeMove, playToEnd } from '../playing.js';

export function describeOccasions(subject) {
  const open = (more) => mount(subject.tag, { ...subject.attributes, ...more });
  const attempt = (game) =>
    playToEnd(subject.allowsRetries ? { finish: startAgainAndWin } : subject, game);
  const startAgainAndWin = (game) => {
    while (game.undo());
    subject.win(game);
  };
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
    expect(game.record).to.deep.equal(record);
    const later = await revisit(game);
    expect(later.record.seed).to.equal('@2027-03-28');
    await clickOn(later, '.banner button');
    await until(() => later.record.seed === record.seed);
    expect(freeze(later)).to.deep.equal(record);
    await attempt(later);
    const today = await revisit(later);
    expect(today.record.seed).not.to.equal(record.seed);
    await attempt(today);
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
      const [history] = await readDailies({ storageKey: player['storage-key'], timeZone: 'UTC' });
      return history.streak;
    };
    const giveUp = async (game) => {
      await makeMove(subject, game);
      await game.newGame();
    };
    const { win = giveUp, usual } = subject;
    const gain = subject.win ? 1 : 0;
    const left = subject.allowsRetries ? 2 : 0;
    expect([
      await streakOn('2026-03-01', {}, win),
      await streakOn('2026-03-02', usual, win),
      await streakOn('2026-03-03', {}),
      await streakOn('2026-03-03', usual, giveUp),
    ]).to.deep.equal([gain, 2 * gain, 2 * gain, left]);
    expect((await open(player)).heard('game-ready')[0].practice).to.equal(!subject.allowsRetries);
  });

  it('knows in one tab that the day has been played in another', async () => {
    const player = { daily: 'UTC', 'storage-key': newPlayer() };
    const [one, other] = [await open(player), await open(player)];
    await (subject.allowsRetries ? attempt(one) : makeMove(subject, one));
    await one.newGame();
    const counted = await gamesCounted(one);
    await other.newGame();
    expect(other.find('.banner').textContent).to.contain('Practice');
    await playToEnd(subject, other);
    expect(await gamesCounted(other)).to.equal(counted);
  });

  it('keeps the day’s first result through practice, and opens the same game from the archive', async () => {
    setClock('2027-01-05T12:00:00Z');
    const game = await open({ daily: 'UTC' });
    await attempt(game);
    const [first] = game.heard('game-end');
    expect(first).to.include({ day: '2027-01-05', practice: false });
    await game.newGame();
    await playToEnd(subject, game);
    expect(game.heard('game-end')[1]).to.include({ day: '2027-01-05', practice: true });
    const later = await revisit(game);
    await clickOn(later, '.banner button');
    await until(() => later.find('.ending .primary[data-action=share]'));
    expect([later.record, later.heard('game-end'), await gamesCounted(later)]).to.deep.equal([
      first.record,
      [],
      1,
    ]);
    setClock('2027-02-01T12:00:00Z');
    const archived = await open({ daily: 'UTC', day: '2027-01-05' });
    expect(archived.record).to.deep.equal({ ...first.record, moves: [] });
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
    else expect(friend.state).to.deep.equal({ ...state, ...subject.linked });
  });
}
