// boardgame.io with our rules and views, in memory. It prints its address as our server does.
import { randomUUID } from 'node:crypto';
import { roomGames } from '../../dist/referee.js';
import { requireOfServer } from '../../test/support/server/process.js';

const { Origins, Server } = requireOfServer('boardgame.io/server');
const { ActivePlayers } = requireOfServer('boardgame.io/core');
const { original } = requireOfServer('immer');

function gameOf({ seating }) {
  const { rules } = seating;
  const options = Object.fromEntries(
    Object.entries(seating.choices).map(([name, [usual]]) => [name, usual]),
  );
  function move({ G, playerID }, wanted) {
    const state = original(G);
    const isDue = seating.toMove(state).includes(Number(playerID));
    return rules.play(
      state,
      isDue ? seating.admit(state, wanted, Number(playerID)) : seating.automatic(state).move,
    );
  }
  return {
    name: rules.game,
    disableUndo: true,
    setup: () => rules.start(seating.config(options, ['A', 'B', 'C', 'D']), randomUUID()),
    turn: { activePlayers: ActivePlayers.ALL },
    moves: { play: { move, client: false } },
    playerView: ({ G, playerID }) => seating.view(G, Number(playerID)),
  };
}

const server = Server({
  games: [...(await roomGames()).values()].map(gameOf),
  origins: [Origins.LOCALHOST],
});
await server.db.connect();
const listener = server.app.listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${listener.address().port}/`),
);
