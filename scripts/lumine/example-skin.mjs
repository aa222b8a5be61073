// Paints the example skin over the starter kit, and writes it to gallery/public/skins/.
// Usage: npm run build && node scripts/lumine/example-skin.mjs (needs `toast` from libgsm-tools)
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../dist/core/random.js';
import { decodeImage } from '../../dist/formats.js';
import { GSM_RATE } from '../../dist/lumine/formats/gsm.js';
import { encodePng } from '../../dist/lumine/formats/pictures/encode-png.js';
import { pixelAt } from '../../dist/lumine/formats/pictures/picture.js';
import { PLACES, SCREEN, SHEET, tileOf, WELL } from '../../dist/lumine/formats/skin/layout.js';
import { writeLspec } from '../../dist/lumine/formats/skin/lspec.js';
import { PixelCanvas } from '../../dist/lumine/formats/skin/pixel-canvas.js';
import { isOnOutline, templateFiles } from '../../dist/lumine/formats/skin/template.js';
import { ROOT } from '../run.mjs';

const FOLDER = join(ROOT, 'gallery/public/skins/rooftops');
const BPM = 108;
const SKY = [0x181038ff, 0x281850ff, 0x482068ff, 0x783070ff, 0xb84868ff];
const DIM_SKY = [0x080818ff, 0x100c28ff, 0x181030ff, 0x201438ff, 0x301840ff];
const [NIGHT, CREAM, GOLD, MINT] = [0x080810ff, 0xfff0d0ff, 0xf8b848ff, 0x68e0c8ff];
const BLOCKS = {
  dark: [0x184858ff, 0x30a0a0ff, 0x102838ff],
  light: [0xf8d078ff, CREAM, 0xc88038ff],
};
const random = Random.from('rooftops');
const roofs = Array.from({ length: 18 }, () => random.between(92, 132));

function town(sky, lamp, x, y) {
  const roof = roofs[Math.floor(x / 14)];
  const isWindow = y > roof + 3 && x % 14 > 2 && (x % 14) % 4 > 1 && y % 7 < 3;
  if (y >= roof) return isWindow && ((x >> 1) * 7 + Math.floor(y / 7) * 13) % 5 < 2 ? lamp : NIGHT;
  return sky[Math.min(4, Math.floor((y + ((x + y) % 2) * 5) / 24))];
}

function background() {
  const canvas = new PixelCanvas(SCREEN, NIGHT);
  canvas.paint(SCREEN, (x, y) => (y < 70 && !random.below(130) ? CREAM : town(SKY, GOLD, x, y)));
  canvas.paint({ x: 52, y: 5, width: 20, height: 20 }, (x, y) =>
    Math.hypot(x - 10, y - 10) < 9.5 && Math.hypot(x - 15, y - 7) > 8 ? CREAM : undefined,
  );
  canvas.paint({ x: 31, y: 31, width: 194, height: 122 }, () => MINT);
  canvas.paint(WELL, (x, y) =>
    x % 12 || y % 12 ? town(DIM_SKY, 0x302830ff, x + WELL.x, y + WELL.y) : 0x403868ff,
  );
  canvas.paint({ x: 2, y: PLACES.level.y - 10, width: 28, height: 24 }, () => NIGHT);
  canvas.write('NEXT', 8, 24, CREAM);
  canvas.write('LEVEL', 7, PLACES.level.y - 7, CREAM);
  return canvas.picture;
}

/** A window with four panes. In a BLAWK the panes join. */
function windowAt([fill, bright, shade], corners, x, y) {
  if (corners) return isOnOutline(corners, x, y) ? CREAM : (x + y) % 6 ? fill : bright;
  if (x === 11 || y === 11) return NIGHT;
  if (x === 0 || y === 0) return bright;
  return x % 5 && y % 5 ? fill : shade;
}

function sheet() {
  const kit = decodeImage(templateFiles('rooftops').get('tiles.png'));
  const canvas = new PixelCanvas(WELL, 0);
  canvas.picture.data.set(kit.data);
  canvas.paint(SHEET.bar, (x, y) =>
    x > 9 ? CREAM : x > 7 || (x > 3 && (x + y) % 2) ? MINT : pixelAt(kit, 0, 0),
  );
  for (const [index, [group, colours]] of Object.entries(BLOCKS).entries()) {
    for (let corners = 0; corners < 16; corners++) {
      canvas.paint(tileOf(group, corners), (x, y) => windowAt(colours, corners, x, y));
    }
    canvas.paint(tileOf('swept', index), (x, y) => (y % 2 ? colours[1] : NIGHT));
  }
  return canvas.picture;
}

/** One pass of chords alone, then four that loop. A note past the end wraps to the loop's start. */
function song() {
  const eighth = (30 / BPM) * GSM_RATE;
  const [loopStart, end] = [16, 80].map((step) => Math.round(step * eighth));
  const samples = new Int16Array(end);
  const pluck = (step, note, seconds, level, wave = Math.sin) => {
    const speed = (2 * Math.PI * 440 * 2 ** ((note - 69) / 12)) / GSM_RATE;
    for (let age = 0; age < seconds * GSM_RATE; age++) {
      const at = Math.round(step * eighth) + age;
      const envelope = Math.min(1, age / 40) * (1 - age / (seconds * GSM_RATE)) ** 3;
      samples[at < end ? at : at - end + loopStart] += level * envelope * wave(age * speed);
    }
  };
  const roots = [45, 45, 45, 41, 48, 43, 45, 41, 43, 40];
  const tune = [
    76, 0, 74, 72, 0, 69, 0, 72, 74, 0, 72, 69, 0, 0, 67, 0, 72, 0, 76, 79, 0, 76, 0, 74, 71, 0, 74,
    0, 67, 0, 0, 0,
  ];
  for (let step = 0; step < 80; step++) {
    const root = roots[step >> 3];
    pluck(step, root + [12, 19, 24, 19][step % 4], 0.5, 3500);
    if (step < 16) continue;
    if (step % 2 === 0) pluck(step, root, 0.45, 8000, (phase) => Math.tanh(2 * Math.sin(phase)));
    if (step % 4 === 2) pluck(step, 0, 0.12, 3500, () => random.below(200) / 100 - 1);
    if (tune[(step - 16) % 32]) pluck(step, tune[(step - 16) % 32], 0.9, 6000);
  }
  return execFileSync('toast', ['-l', '-c'], { input: Buffer.from(samples.buffer) });
}

const lspec = writeLspec({
  BG: 'rooftops/bg.png',
  PF: 'rooftops/tiles.png',
  Music: 'rooftops/song.gsm',
  MusicBPM: BPM,
  MusicLoopStart: 1,
  MusicLoopLen: 4,
  MoveFreq: 440,
  RotateFreq: 659.26,
  BlawkFreq: 880,
});
const files = {
  'rooftops.Lspec': lspec,
  'bg.png': encodePng(background()),
  'tiles.png': encodePng(sheet()),
  'song.gsm': song(),
};
mkdirSync(FOLDER, { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(join(FOLDER, name), content);
const build = [join(ROOT, 'dist/cli/main.js'), 'skin', 'build', FOLDER, '--out', `${FOLDER}.lskin`];
execFileSync(process.execPath, build, { stdio: 'inherit' });
