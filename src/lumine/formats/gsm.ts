import { finishJob, type Job } from '../../core/job.js';
import { FRAME_BYTES, FRAME_SAMPLES, GsmDecoder } from './gsm-decoder.js';
import { Reader, type Bytes } from './reader.js';

/** The rate at which skins play GSM, in hertz. */
export const GSM_RATE = 18_157;

const FRAME_MARK = 0xd;
const FRAMES_PER_STEP = 50;

export function startsLikeGsm(bytes: Uint8Array): boolean {
  return bytes[0] >> 4 === FRAME_MARK;
}

/** Checks every frame's mark, without decoding. */
export function checkGsm(source: Bytes): Uint8Array {
  const file = new Reader(source, 'bad-gsm', 'GSM');
  const { bytes } = file;
  for (let at = 0; at < bytes.length; at += FRAME_BYTES) {
    if (bytes[at] >> 4 !== FRAME_MARK)
      file.fail(`has no frame at byte ${at}. It must be raw GSM 06.10, without a header`);
  }
  if (!bytes.length) file.fail('is empty');
  if (bytes.length % FRAME_BYTES) file.fail('is cut short');
  return bytes;
}

export const job: Job<Bytes, number, Int16Array> = function* (source) {
  const bytes = checkGsm(source);
  const frames = bytes.length / FRAME_BYTES;
  const samples = new Int16Array(frames * FRAME_SAMPLES);
  const decoder = new GsmDecoder();
  for (let frame = 0; frame < frames; frame++) {
    decoder.decode(bytes.subarray(frame * FRAME_BYTES), samples.subarray(frame * FRAME_SAMPLES));
    if (frame % FRAMES_PER_STEP === 0) yield frame / frames;
  }
  return samples;
};

/** Decodes raw GSM 06.10 full rate: 160 samples for each frame of 33 bytes. */
export function decodeGsm(source: Bytes): Int16Array {
  return finishJob(job(source));
}
