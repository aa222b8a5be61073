import { expect } from 'chai';
import { decodeImage } from '../../../src/lumine/formats/index.ts';
import { loadRecording } from '../../../src/lumine/left/skins/recording.ts';
import 'parlour-elements/lumine-sweeper';
import { storedFor } from '../../support/database.js';
import {
  chooseFromMenu,
  clickInDialog,
  clickOn,
  expectAccessible,
  mount,
  revisit,
  until,
} from '../../support/games.js';
import { isChromium, press } from '../../support/input.js';
import { bytesAt, drop, fileAt, SKINS } from '../../support/lumine/skin-files.js';

const open = (more) => mount('lumine-sweeper', { mode: 'left', ...more });
const skinOf = (game) => game.find('.night').dataset.skin;

/** A WAV file of a ramp from 0 to 1, so that each sample tells its place in the song. */
function ramp(rate, seconds) {
  const samples = Int16Array.from(
    { length: rate * seconds },
    (_, at) => (32_767 * at) / (rate * seconds),
  );
  const numbers = (...values) => Uint32Array.from(values);
  const header = [
    'RIFF',
    numbers(36 + samples.byteLength),
    'WAVEfmt ',
    numbers(16, 0x10001, rate, 2 * rate, 0x100002),
  ];
  return new Blob([...header, 'data', numbers(samples.byteLength), samples]);
}

describe('skins', () => {
  it('plays a .Lspec and a .lskin in turn, as pixel art, with their tempo in the record', async () => {
    const game = await open({ skin: `${SKINS}/rooftops/rooftops.Lspec, ${SKINS}/rooftops.lskin` });
    const canvas = game.find('canvas');
    expect([game.record.config, game.heard('game-error')]).to.deep.equal([{ bpm: [108, 108] }, []]);
    expect([canvas.width, canvas.height, getComputedStyle(canvas).imageRendering]).to.deep.equal([
      240,
      160,
      'pixelated',
    ]);
    const { data } = decodeImage(await bytesAt(`${SKINS}/rooftops/bg.png`));
    expect([...canvas.getContext('2d').getImageData(0, 155, 240, 1).data]).to.deep.equal([
      ...data.subarray(155 * 960, 156 * 960),
    ]);
  });

  it('goes on in the skin that it had after a bad one', async () => {
    const game = await open({ skin: `${SKINS}/rooftops.lskin` });
    game.play({ type: 'drop' });
    game.skin = URL.createObjectURL(new Blob(['PF=a.png\nBG=b.png']));
    await until(() => game.find('.notice'));
    expect(game.heard('game-error')[0].message).to.contain(
      'Line 1: PF, a.png: The file is missing.',
    );
    expect([skinOf(game), game.state.pieces]).to.deep.equal(['own', 1]);
  });

  it('keeps dropped files, and removes them', async () => {
    const game = await open();
    drop(
      game,
      await Promise.all(
        ['rooftops.Lspec', 'bg.png', 'tiles.png', 'song.gsm'].map((name) =>
          fileAt(`rooftops/${name}`),
        ),
      ),
    );
    await until(() => game.state.tempos[0] === 108_000);
    const later = await revisit(game);
    expect(skinOf(later)).to.equal('own');
    await chooseFromMenu(later, 'skins');
    await until(() => later.find('.skin-choice'));
    await expectAccessible(later);
    await clickInDialog(later, 'Remove rooftops');
    await until(() => skinOf(later) === 'harbour' && later.findAll('.skin-choice').length === 1);
    expect((await storedFor(later)).filter(([key]) => key.includes('/skin-'))).to.deep.equal([]);
  });

  it('loops music without a gap, from any place, at any tempo', async () => {
    const rate = 24_000;
    const files = { Music: new Uint8Array(await ramp(rate, 8).arrayBuffer()) };
    const values = { MusicBPM: 240, MusicLoopStart: 1, MusicLoopLen: 2 };
    const context = new OfflineAudioContext(1, 4 * rate, rate);
    const track = await loadRecording(context, { files, values });
    // At double speed, 4.5 s after the origin is 9 s into the song, which has looped back to 5 s.
    track({ output: context.destination, origin: -4.5, secondsPerBeat: 0.125 });
    const heard = (await context.startRendering()).getChannelData(0);
    for (const time of [0.01, 0.499, 0.501, 2.499, 2.501, 3.9]) {
      expect(8 * heard[Math.round(time * rate)]).to.be.closeTo(2 + ((3 + 2 * time) % 4), 0.01);
    }
    expect(heard.subarray(100).every((sample) => sample > 0.2)).to.equal(true);
  });

  // Only Chromium runs an audio clock on a machine without a sound card.
  if (isChromium) {
    it('starts GSM music at the bar’s place, also after a pause', async () => {
      const game = await open({ skin: `${SKINS}/rooftops.lskin`, sound: 'rich' });
      const { start } = AudioBufferSourceNode.prototype;
      const leads = [];
      AudioBufferSourceNode.prototype.start = function (time, offset) {
        if (this.loopEnd) leads.push(offset - game.state.ticks / 60 - this.context.outputLatency);
        return start.call(this, time, offset);
      };
      try {
        await clickOn(game, '.start');
        await until(() => leads.length && game.state.ticks > 30);
        await press('p');
        await until(() => game.paused);
        leads.length = 0;
        await press('p');
        await until(() => leads.length);
        expect(leads[0]).to.be.closeTo(0, 0.03);
      } finally {
        AudioBufferSourceNode.prototype.start = start;
      }
    });
  }
});
