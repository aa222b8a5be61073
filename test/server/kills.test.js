import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../src/core/random.ts';
import { describeOnBoth } from '../support/server/databases.js';
import { guest, startServer } from '../support/server/process.js';
import { playDaily, TODAY } from '../support/server/records.js';
import { until } from '../support/server/until.js';
import { IS_SOAK } from '../support/soak.js';

const KILLS = IS_SOAK ? 50 : 4;
const SENDERS = 8;

describeOnBoth('a server that is killed under load', (newDatabase) => {
  it(`loses no acknowledged entry in ${KILLS} kills, and counts each once`, async (context) => {
    const [database, random, { record }] = [
      newDatabase(),
      Random.from('kills'),
      await playDaily('quimbee'),
    ];
    const [acknowledged, unanswered] = [[], []];
    const enter = (server, who) => server.call('POST /entries', who, { name: 'A', record });
    async function keepSending(server) {
      for (let who; (who = guest()); acknowledged.push(who)) {
        const answer = await enter(server, who).catch(() => undefined);
        if (!answer) return unanswered.push(who);
        assert.equal(answer.status, 201);
      }
    }
    for (let kill = 0; kill < KILLS; kill++) {
      const [server, before] = [await startServer(database), acknowledged.length];
      const senders = Array.from({ length: SENDERS }, () => keepSending(server));
      await until(() => acknowledged.length > before);
      await sleep(random.below(80));
      await Promise.all([server.stop('SIGKILL'), ...senders]);
    }
    const server = await startServer(database);
    context.after(() => server.stop());
    const board = (who) => server.call(`GET /boards/quimbee/${TODAY}`, who);
    for (const who of acknowledged) assert.ok((await board(who)).own);
    for (const who of unanswered) await enter(server, who);
    assert.equal((await board()).total, acknowledged.length + KILLS * SENDERS);
    context.diagnostic(`${acknowledged.length} entries were acknowledged`);
  });
});
