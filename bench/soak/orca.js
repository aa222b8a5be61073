// Plays each turn-based game to its end by what Orca says, with keys that go through Orca.
// Arguments narrow it to games by name. `PARLOUR_SPEECH` names a folder for all that was said.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { installDebianPackages } from '../../scripts/debian.mjs';
import { verify } from '../../src/rules.ts';
import { Orca, ORCA_PACKAGES } from '../../test/support/orca.js';
import { GAMES } from './orca/games.js';

async function playOnce(orca, { markup, play }) {
  const page = await orca.open(markup);
  await orca.hear(/Focus mode[^]*How to play/);
  const before = orca.keys;
  await play(orca, page);
  const [record, score] = await page.evaluate(() => [window.game.record, window.game.score]);
  const { outcome } = verify(record);
  assert.notEqual(outcome, 'playing');
  assert.equal(verify(record).score, score);
  return `${outcome} with ${score} points after ${orca.keys - before} keys`;
}

installDebianPackages(ORCA_PACKAGES);
const named = Object.keys(GAMES).filter((name) => process.argv.includes(name));
const orca = new Orca();
try {
  await orca.start();
  for (const name of named.length ? named : Object.keys(GAMES)) {
    const start = orca.speech.length;
    const result = await playOnce(orca, GAMES[name]).catch((error) => {
      process.exitCode = 1;
      return `FAILED: ${error.message}`;
    });
    console.log(`${name}: ${result}`);
    const folder = process.env.PARLOUR_SPEECH;
    if (folder) writeFileSync(`${folder}/${name}.txt`, orca.speech.slice(start).join('\n'));
  }
} finally {
  await orca.stop();
}
