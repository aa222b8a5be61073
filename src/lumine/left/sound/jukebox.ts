import { BEATS_PER_PASS, COLUMN_LENGTH, TEMPO_SCALE, tempoOf } from '../../rules/left/pace.js';
import type { LumineLeftState } from '../../rules/left/types.js';
import type { Cue, Performance, Skin, Track } from '../skins/skin.js';
import type { LeftView } from '../view/model.js';
import { songTrack } from './sequencer.js';
import { SONGS } from './songs.js';

const MUSIC_LEVEL = 0.6;
/** How far the music may stray from the bar, on average, before it is set right. */
const TOLERANCE_SECONDS = 0.04;
/** The weight of one frame in that average. The audio clock moves in jumps. */
const SMOOTHING = 0.05;

interface Playing extends Cue {
  skin: Skin;
  stage: number;
  destination: AudioNode;
  performance: Performance;
  drift: number;
}

/** The beats since the stage began. */
function beatOf(state: LumineLeftState, fraction: number): number {
  return (
    state.pass * BEATS_PER_PASS + (state.bar + fraction * tempoOf(state)) / (2 * COLUMN_LENGTH)
  );
}

/** Keeps the music in step with the bar. The bar leads, so that it runs true without sound. */
export class Jukebox {
  readonly #game: LeftView;
  readonly #tracks = new WeakMap<Skin, Track | undefined>();
  #playing: Playing | undefined;

  constructor(game: LeftView) {
    this.#game = game;
  }

  follow(fraction: number): void {
    const { running, count, settings, context } = this.#game;
    const isWanted = running && !count && settings.music && settings.sound === 'rich';
    const destination = isWanted ? context.sound.output : undefined;
    if (destination?.context.state !== 'running') return this.#stop();
    const { state, skin, skins } = this.#game;
    const { currentTime, outputLatency = 0 } = destination.context as AudioContext;
    const secondsPerBeat = (60 * TEMPO_SCALE) / tempoOf(state);
    const origin = currentTime - outputLatency - beatOf(state, fraction) * secondsPerBeat;
    if (!this.#isInStep(destination, origin)) this.#stop();
    const track = this.#trackOf(skin, destination.context);
    if (track) this.#trackOf(skins[(state.stage + 1) % skins.length], destination.context);
    if (track && !this.#playing) {
      const output = new GainNode(destination.context, { gain: MUSIC_LEVEL });
      const cue = { output, origin, secondsPerBeat };
      output.connect(destination);
      this.#playing = {
        ...cue,
        skin,
        stage: state.stage,
        destination,
        performance: track(cue),
        drift: 0,
      };
    }
    this.#playing?.performance.proceed?.();
  }

  #isInStep(destination: AudioNode, origin: number): boolean {
    const playing = this.#playing;
    const { skin, state } = this.#game;
    if (
      playing?.destination !== destination ||
      playing.skin !== skin ||
      playing.stage !== state.stage
    )
      return false;
    playing.drift += (origin - playing.origin - playing.drift) * SMOOTHING;
    return Math.abs(playing.drift) < TOLERANCE_SECONDS;
  }

  /** Undefined for a skin without music, and while its music is being decoded. */
  #trackOf(skin: Skin, context: BaseAudioContext): Track | undefined {
    if (!this.#tracks.has(skin)) {
      const song = SONGS[skin.id];
      this.#tracks.set(skin, song && songTrack(song));
      if (!song)
        void this.#game.context.attempt(async () =>
          this.#tracks.set(skin, await skin.loadTrack?.(context)),
        );
    }
    return this.#tracks.get(skin);
  }

  #stop(): void {
    this.#playing?.performance.stop?.();
    this.#playing?.output.disconnect();
    this.#playing = undefined;
  }
}
