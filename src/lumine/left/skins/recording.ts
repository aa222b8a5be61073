import { ParlourError } from '../../../core/errors.js';
import { runJob } from '../../../shell/late.js';
import { FRAME_BYTES, FRAME_SAMPLES } from '../../formats/gsm-decoder.js';
import { GSM_RATE, startsLikeGsm } from '../../formats/gsm.js';
import type { SkinParts } from '../../formats/skin/inspect.js';
import type { LspecValues } from '../../formats/skin/lspec.js';
import { BEATS_PER_PASS } from '../../rules/left/pace.js';
import type { Track } from './skin.js';

/** Decoded sound is large, so no more than this is played. */
const LONGEST_SECONDS = 15 * 60;
const SAMPLES_PER_TASK = 200_000;
/** The part of a pass by which a song may fall short and still count as filling it. */
const SLACK = 0.1;

interface Sound {
  rate: number;
  channels: (Int16Array | Float32Array)[];
  /** The value of a sample at full level. */
  peak: number;
}

async function decodeGsmAside(bytes: Uint8Array): Promise<Sound> {
  const frames = bytes.slice(
    0,
    Math.ceil((LONGEST_SECONDS * GSM_RATE) / FRAME_SAMPLES) * FRAME_BYTES,
  );
  const samples = await runJob(
    {
      source: () => import('../../formats/gsm.js?worker-source'),
      local: () => import('../../formats/gsm.js'),
    },
    frames,
  );
  return { rate: GSM_RATE, channels: [samples!], peak: 32768 };
}

async function decodeInBrowser(
  context: BaseAudioContext,
  bytes: Uint8Array,
  path: string,
): Promise<Sound> {
  const buffer = await context.decodeAudioData(new Uint8Array(bytes).buffer).catch(() => {
    throw new ParlourError('bad-skin', `This browser cannot play ${path}.`);
  });
  const channels = Array.from({ length: buffer.numberOfChannels }, (_, channel) =>
    buffer.getChannelData(channel),
  );
  return { rate: buffer.sampleRate, channels, peak: 1 };
}

/** In seconds of the song. Without a length, the loop takes the rest, in whole passes. */
export function loopOf(values: LspecValues, seconds: number): { start: number; end: number } {
  const { MusicBPM, MusicLoopStart = 0, MusicLoopLen } = values;
  const pass = (BEATS_PER_PASS * 60) / MusicBPM;
  const most = Math.floor(LONGEST_SECONDS / pass);
  const first = Math.min(MusicLoopStart, most - 1);
  const length = MusicLoopLen ?? Math.max(1, Math.floor(seconds / pass + SLACK) - first);
  return { start: first * pass, end: Math.min(first + length, most) * pass };
}

/** Copies the sound up to the loop's end, in short tasks. A song that is too short ends in silence. */
async function bufferOf({ rate, channels, peak }: Sound, seconds: number): Promise<AudioBuffer> {
  const length = Math.ceil(seconds * rate);
  const buffer = new AudioBuffer({ length, sampleRate: rate, numberOfChannels: channels.length });
  for (const [channel, samples] of channels.entries()) {
    const target = buffer.getChannelData(channel);
    for (let at = 0; at < Math.min(length, samples.length); at++) {
      if (at % SAMPLES_PER_TASK === 0) await new Promise((resolve) => setTimeout(resolve));
      target[at] = samples[at] / peak;
    }
  }
  return buffer;
}

/** A skin's music. At a tempo other than its own it plays faster or slower, to stay with the bar. */
export async function loadRecording(
  context: BaseAudioContext,
  { files, values }: SkinParts,
): Promise<Track> {
  const bytes = files.Music!;
  const sound = await (startsLikeGsm(bytes)
    ? decodeGsmAside(bytes)
    : decodeInBrowser(context, bytes, values.Music!));
  const { start, end } = loopOf(values, sound.channels[0].length / sound.rate);
  const buffer = await bufferOf(sound, end);
  return ({ output, origin, secondsPerBeat }) => {
    const playbackRate = 60 / values.MusicBPM / secondsPerBeat;
    const source = new AudioBufferSourceNode(output.context, {
      buffer,
      playbackRate,
      loop: true,
      loopStart: start,
      loopEnd: end,
    });
    const time = Math.max(origin, output.context.currentTime);
    const position = (time - origin) * playbackRate;
    source.connect(output);
    source.start(time, position < end ? position : start + ((position - start) % (end - start)));
    return { stop: () => source.stop() };
  };
}
