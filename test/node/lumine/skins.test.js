import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { parseLspec } from '../../../src/formats.ts';
import { crc32 } from '../../../src/lumine/formats/deflate.ts';
import { encodePng } from '../../../src/lumine/formats/pictures/encode-png.ts';
import { makePicture, pixelAt, rgba } from '../../../src/lumine/formats/pictures/picture.ts';
import { inspectSkin, requireParts } from '../../../src/lumine/formats/skin/inspect.ts';
import { findSkins, packSkins } from '../../../src/lumine/formats/skin/lskin.ts';
import { loopOf } from '../../../src/lumine/left/skins/recording.ts';
import { TapTempo } from '../../../src/lumine/maker/tap-tempo.ts';
import { gbfs, little } from '../../support/lumine/pictures.js';

const pathOf = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const RED = rgba(255, 0, 0);
const plain = (width, height, colourAt = () => RED) =>
  encodePng(makePicture(width, height, colourAt));
const FRAME = Uint8Array.from({ length: 33 }, () => 0xd0);
const FILES = { 'bg.png': plain(240, 160), 'pf.png': plain(192, 120) };
const sourcesOf = (files) => findSkins(new Map([['skin.zip', zipSync(files)]]));
const inspect = (text, files = FILES) =>
  inspectSkin(sourcesOf({ 'skins/a.Lspec': Buffer.from(text), ...files })[0]);
const linesOf = (problems) => problems.map(({ line, reason }) => `${line} ${reason}`);

test('a .Lspec reads the same however Notepad saves it', () => {
  const text =
    '\uFEFF; Grüße\r\n  bg = "C:\\My Skins\\Grün.BMP" \r\nPF=skins\\pf.pcx\r\n\r\nMUSICBPM =135,0\r\nMusicLoopLen=4\r\n';
  const wide = Buffer.from(text, 'utf16le');
  for (const bytes of [
    Buffer.from(text),
    wide,
    Buffer.from(wide).swap16(),
    Buffer.from(text.slice(1), 'latin1'),
  ]) {
    assert.deepEqual(parseLspec(bytes), {
      BG: 'C:/My Skins/Grün.BMP',
      PF: 'skins/pf.pcx',
      MusicBPM: 135,
      MusicLoopLen: 4,
      lines: { BG: 2, PF: 3, MusicBPM: 5, MusicLoopLen: 6 },
      warnings: [],
    });
  }
});

test('a comment may follow a value, and a name may hold its sign', () => {
  const musicOf = (value) => parseLspec(`BG=a\nPF=b\nMusic=${value}`).Music;
  const cases = {
    'a.gsm  # mine': 'a.gsm',
    'a.gsm;was b.gsm': 'a.gsm',
    'a.opus // see http://example.org/b.html': 'a.opus',
    '"a # b.gsm" ; "quoted"': 'a # b.gsm',
    'theme # in the archive': 'theme',
    'track #1.mp3': 'track #1.mp3',
    'a # b.gsm # mine': 'a # b.gsm',
    '#1.gsm': '#1.gsm',
    '\\\\server\\a.gsm': '/server/a.gsm',
    ' # none.gsm': undefined,
  };
  for (const [value, path] of Object.entries(cases)) assert.equal(musicOf(value), path, value);
  for (const value of ['90 // slow', '"90" # slow', '90;slow'])
    assert.equal(parseLspec(`BG=a\nPF=b\nMusicBPM=${value}`).MusicBPM, 90);
});

/** The errors of a skin whose background has a name of these bytes in the archive. */
async function errorsWithName(wanted, packed, extra) {
  const stand = `${'?'.repeat(packed.length)}.png`;
  const files = { 'a.Lspec': Buffer.from(`BG=${wanted}\nPF=pf.png`), 'pf.png': FILES['pf.png'] };
  const zip = Buffer.from(zipSync({ ...files, [stand]: [FILES['bg.png'], { extra }] }));
  while (zip.includes(stand)) zip.set(packed, zip.indexOf(stand));
  return linesOf((await inspectSkin(findSkins(new Map([['a.zip', zip]]))[0])).errors).join();
}

test('a name in a Windows code page is read if the ZIP tells it, and is otherwise named as the cause', async () => {
  const [danish, russian] = [
    [0x67, 0x72, 0x9b, 0x6e],
    [0xe4, 0xae, 0xad],
  ];
  assert.match(
    await errorsWithName('grøn.png', danish),
    /^1 BG, grøn.png: The name cannot be matched: the ZIP does not state the code page.*UTF-8/,
  );
  assert.match(await errorsWithName('фон.png', russian), /code page/);
  assert.match(await errorsWithName('gone.png', russian), /The file is missing\.$/);
  assert.equal(await errorsWithName('grün.png', [0x67, 0x72, 0x81, 0x6e]), '');
  const checksum = little(crc32(Uint8Array.of(...russian, ...Buffer.from('.png'))), 4);
  const unicodePath = { 0x7075: Uint8Array.of(1, ...checksum, ...Buffer.from('фон.png')) };
  assert.equal(await errorsWithName('фон.png', russian, unicodePath), '');
});

test('a name in a .Lspec that is not UTF-8 is named as a possible cause', async () => {
  const text = Buffer.from('BG=\xf4\xee\xed.png\nPF=pf.png', 'latin1');
  const { errors } = await inspect(text, { ...FILES, 'фон.png': FILES['bg.png'] });
  assert.match(linesOf(errors).join(), /^1 BG.*the \.Lspec is not in UTF-8/);
});

test('an unknown key is a warning that suggests the nearest', () => {
  const { warnings, MusicBPM } = parseLspec('BG=a\nPF=b\nBPM=90\nBlockFreq=100');
  assert.equal(MusicBPM, 120);
  assert.deepEqual(
    warnings.map(({ message }) => message),
    [
      'Line 3: The key "BPM" is unknown. Did you mean MusicBPM?',
      'Line 4: The key "BlockFreq" is unknown. Did you mean BlawkFreq?',
    ],
  );
});

test('errors in a .Lspec have their line', () => {
  assert.throws(() => parseLspec('\nPF=b\n'), { line: 2, message: /ends without BG/ });
  assert.throws(() => parseLspec('PF=\nBG=a'), { line: 1, message: /PF names no picture/ });
  for (const line of [
    'MoveFreq=64',
    'BlawkFreq=8193',
    'MusicLoopLen=1.5',
    'MusicLoopStart=0',
    'MusicBPM=fast',
  ]) {
    assert.throws(() => parseLspec(`BG=a\nPF=b\n${line}`), {
      line: 3,
      message: /must be a (whole )?number from/,
    });
  }
  assert.equal(parseLspec('BG=a\nPF=b\nMoveFreq=64.04').MoveFreq, 64.04);
});

test('paths count from the folder above, in any case, and then by their last part', async () => {
  const files = {
    'art/bg.png': plain(1, 1),
    'skins/BG.png': FILES['bg.png'],
    'deep/Pf.PNG': FILES['pf.png'],
    '__MACOSX/skins/._a.Lspec': FRAME,
  };
  assert.deepEqual((await inspect('BG=Skins\\bg.PNG\nPF=D:\\Games\\pf.png', files)).errors, []);
  assert.throws(() => sourcesOf(FILES), /no \.Lspec file/);
});

test('every error of a skin is listed with its line', async () => {
  const { errors, parts } = await inspect('BG=pf.png\nPF=gone.bmp\nMusicBPM=0\nMusic=bg.png');
  assert.equal(parts, undefined);
  assert.deepEqual(linesOf(errors), [
    '1 BG, pf.png: It is 192×120, but must be 240×160.',
    '2 PF, gone.bmp: The file is missing.',
    '3 MusicBPM must be a number from 30 to 300, not "0".',
    '4 Music, bg.png: It is no GSM, WAV, MP3, Ogg, FLAC, AAC or WebM sound.',
  ]);
});

test('InnerBG and a large sheet use the well’s part, and the first pixel is transparent', async () => {
  const marked = plain(240, 160, (x, y) => (x === 33 && y === 32 ? 0x00ff00ff : 0x0000ffff));
  const { parts } = await inspect('BG=bg.png\nInnerBG=m.png\nPF=m.png', {
    ...FILES,
    'm.png': marked,
  });
  assert.deepEqual(
    [31, 32, 33].map((x) => pixelAt(parts.background, x, 32)),
    [RED, 0x0000ffff, 0x00ff00ff],
  );
  assert.deepEqual(
    [0, 1, 2].map((x) => pixelAt(parts.sheet, x, 0)),
    [0, 0x00ff00ff, 0],
  );
});

test('too many colours earn warnings, no more', async () => {
  const stripes = (count) => plain(240, 160, (x) => rgba((x % count) * 8, 0, 0));
  assert.deepEqual((await inspect('BG=s.png\nPF=s.png', { 's.png': stripes(16) })).warnings, []);
  const { warnings, parts } = await inspect('BG=s.png\nPF=s.png', { 's.png': stripes(32) });
  assert.ok(parts);
  assert.deepEqual(
    warnings.map(({ reason }) =>
      /(inside|outside|whole|"\w+").* has (\d+)/.exec(reason).slice(1).join(),
    ),
    ['inside,32', 'outside,32', 'whole,32', '"digits",31', '"dark",31', '"light",31'],
  );
});

test('music is found in gsmsongs.gbfs by its exact name, and packed by itself', async () => {
  const files = { ...FILES, 'gsmsongs.gbfs': gbfs('Song.gsm', FRAME) };
  assert.match(
    (await inspect('BG=bg.png\nPF=pf.png\nMusic=song.gsm', files)).errors[0].reason,
    /missing/,
  );
  const parts = requireParts(await inspect('BG=bg.png\nPF=pf.png\nMusic=Song.gsm', files));
  const repacked = await Promise.all(
    findSkins(new Map([['two', packSkins([parts, parts])]])).map(inspectSkin),
  );
  assert.deepEqual(
    repacked.map((skin) => skin.parts.files),
    [parts.files, parts.files],
  );
  assert.deepEqual(parts.files.Music, FRAME);
});

test('a loop lies at the given passes, or takes the song’s whole passes', () => {
  assert.deepEqual(loopOf({ MusicBPM: 120, MusicLoopStart: 2, MusicLoopLen: 3 }, 9), {
    start: 8,
    end: 20,
  });
  assert.deepEqual(
    [15.9, 17, 1].map((seconds) => loopOf({ MusicBPM: 120 }, seconds).end),
    [16, 16, 4],
  );
});

test('tapping gives the average tempo, and starts anew after a rest', () => {
  const taps = new TapTempo();
  assert.deepEqual(
    [0, 480, 1000, 9000, 9600].map((time) => taps.tap(time)),
    [undefined, 125, 120, undefined, 100],
  );
});

test('the command line goes from a template to a .lskin', (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-skin-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const skin = (words, input) => {
    const { status, stdout } = spawnSync(
      process.execPath,
      [pathOf('dist/cli/main.js'), 'skin', ...words, '--json'],
      { cwd: folder, input },
    );
    return { status, ...JSON.parse(stdout) };
  };
  assert.equal(skin(['template', 'mine']).status, 0);
  assert.match(skin(['template', 'mine']).error, /exists already/);
  assert.deepEqual(skin(['build', 'mine']), {
    status: 0,
    ok: true,
    errors: [],
    warnings: [],
    written: 'mine.lskin',
  });
  assert.equal(skin(['check', '-'], readFileSync(join(folder, 'mine.lskin'))).status, 0);
  writeFileSync(
    join(folder, 'mine/mine.Lspec'),
    'BG=MINE\\BG.PNG\nPF=lost.png\nMusik=a\nMoveFreq=1',
  );
  const { status, errors, warnings, written } = skin(['build', 'mine/mine.Lspec']);
  assert.deepEqual(
    [status, errors.map(({ line }) => line), warnings.length, written],
    [1, [2, 4], 1, undefined],
  );
  assert.deepEqual(skin(['build', pathOf('gallery/public/skins/rooftops')]).warnings, []);
  assert.ok(
    readFileSync(join(folder, 'rooftops.lskin')).equals(
      readFileSync(pathOf('gallery/public/skins/rooftops.lskin')),
    ),
  );
});
