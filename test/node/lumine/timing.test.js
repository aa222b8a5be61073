import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Random } from '../../../src/core/random.ts';
import { Metronome } from '../../../src/lumine/view/metronome.ts';
import { BUILT_IN_SKINS, PALETTES } from '../../../src/lumine/left/skins/built-in.ts';
import { notesAt } from '../../../src/lumine/left/sound/sequencer.ts';
import { SONGS } from '../../../src/lumine/left/sound/songs.ts';
import { MOVES, Steering } from '../../../src/lumine/left/view/steering.ts';
import { lumineLeft as rules } from '../../../src/lumine/rules/index.ts';

/** Plays `[time, 'press' or 'release', control]` inputs between frames, as the element does. */
function playWith(inputs, frames, settings = { repeatDelay: 10, repeatInterval: 3 }) {
  const game = {
    state: rules.start({}, 'timing'),
    settings,
    play(move) {
      try {
        return !!(game.state = rules.play(game.state, move));
      } catch (error) {
        if (error.code !== 'illegal-move') throw error;
        return false;
      }
    },
  };
  game.context = game;
  const [metronome, steering] = [new Metronome(), new Steering(game)];
  const events = [...inputs, ...frames.map((time) => [time])].sort(([one], [other]) => one - other);
  for (const [time, method, control] of events) {
    steering.passTicks(metronome.take(time));
    steering[method]?.(control);
  }
  return game.state;
}

const framesAt = (hertz, seconds) =>
  Array.from({ length: hertz * seconds + 1 }, (_, frame) => (frame * 1000) / hertz);

test('the same inputs give the same game at 30, 60 and 144 Hz, and after a stall', () => {
  const random = Random.from('inputs');
  const inputs = Array.from({ length: 60 }, (_, index) => {
    const [time, control] = [index * 320 + random.below(90), Object.keys(MOVES)[random.below(8)]];
    return [
      [time, 'press', control],
      [time + random.below(500), 'release', control],
    ];
  }).flat();
  const expected = playWith(inputs, framesAt(60, 20));
  assert.ok(expected.pieces > 5 && expected.ticks === 1200);
  const stalled = framesAt(60, 20).filter((time) => time < 9000 || time > 11_500);
  for (const frames of [framesAt(30, 20), framesAt(144, 20), stalled]) {
    assert.deepEqual(playWith(inputs, frames), expected);
  }
});

test('a held key repeats at the chosen rate, and the later of two counts', () => {
  const columnAfter = (ticks, settings, ...more) =>
    playWith([[0, 'press', 'left'], ...more], [(ticks * 1000) / 60 + 1], settings).piece.x;
  assert.deepEqual(
    [9, 10, 12, 13].map((ticks) => columnAfter(ticks)),
    [6, 5, 5, 4],
  );
  assert.equal(columnAfter(8, { repeatDelay: 4, repeatInterval: 1 }), 1);
  assert.equal(columnAfter(13, undefined, [1, 'press', 'right']), 9);
});

test('a held down key does not push the next piece', () => {
  const { pieces, piece } = playWith([[0, 'press', 'down']], [1500]);
  assert.deepEqual([pieces, piece.y], [1, 10]);
});

test('each built-in skin has its own tempo, a song, and colours that differ in brightness', () => {
  const luminance = (colour) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, at) => sum + weight * (parseInt(colour.substr(1 + 2 * at, 2), 16) / 255) ** 2.2,
      0.05,
    );
  assert.equal(new Set(BUILT_IN_SKINS.map(({ bpm }) => bpm)).size, 5);
  for (const { id } of BUILT_IN_SKINS) {
    const notes = Array.from({ length: 512 }, (_, step) => notesAt(SONGS[id], step, 0.5)).flat();
    assert.ok(notes.length > 500 && notes.every(({ pitch }) => pitch > 50 && pitch < 10_000), id);
    assert.ok(luminance(PALETTES[id].light) / luminance(PALETTES[id].dark) > 7, id);
  }
});
