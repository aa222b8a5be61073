import { arpeggio, type Note, type SoundTable } from '../contract/notes.js';

const ATTACK_SECONDS = 0.004;
const SILENCE = 0.0001;

const COMMON_SOUNDS: SoundTable = {
  select: [{ pitch: 660, length: 0.06, level: 0.3 }],
  refuse: [{ pitch: 170, glide: 120, length: 0.14, wave: 'triangle' }],
  undo: [{ pitch: 520, glide: 340, length: 0.1, level: 0.3 }],
  won: arpeggio([523, 659, 784, 1047, 1319], 0.09, 0.45),
  finished: arpeggio([523, 659, 784], 0.11, 0.45),
  lost: arpeggio([330, 294, 247, 196], 0.15, 0.4),
};

const noiseBuffers = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseBuffer(context: BaseAudioContext): AudioBuffer {
  let buffer = noiseBuffers.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
    noiseBuffers.set(context, buffer);
  }
  return buffer;
}

function createVoice(
  context: BaseAudioContext,
  wave: Note['wave'] = 'sine',
): { source: AudioScheduledSourceNode; tuned: OscillatorNode | BiquadFilterNode } {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return { source: oscillator, tuned: oscillator };
  }
  const source = new AudioBufferSourceNode(context, { buffer: noiseBuffer(context), loop: true });
  const filter = new BiquadFilterNode(context, { type: 'bandpass' });
  source.connect(filter);
  return { source, tuned: filter };
}

/** Schedules a note at `note.at` seconds after `time`, on the clock of the output's context. */
export function playNote(output: AudioNode, note: Note, time = output.context.currentTime): void {
  const start = time + (note.at ?? 0);
  const end = start + note.length;
  const { source, tuned } = createVoice(output.context, note.wave);
  tuned.frequency.setValueAtTime(note.pitch, start);
  if (note.glide) tuned.frequency.exponentialRampToValueAtTime(note.glide, end);
  const envelope = new GainNode(output.context, { gain: 0 });
  envelope.gain.setValueAtTime(SILENCE, start);
  envelope.gain.exponentialRampToValueAtTime(note.level ?? 0.5, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  tuned.connect(envelope).connect(output);
  source.start(start);
  source.stop(end);
}

export function playEffect(
  output: AudioNode,
  effect: string | Note[],
  sounds: SoundTable,
  beep: boolean,
): void {
  const notes = typeof effect === 'string' ? (sounds[effect] ?? COMMON_SOUNDS[effect]) : effect;
  if (!notes?.length) return;
  const [{ pitch, at }] = notes;
  const played: Note[] = beep ? [{ pitch, at, length: 0.09, wave: 'square', level: 0.15 }] : notes;
  for (const note of played) playNote(output, note);
}
