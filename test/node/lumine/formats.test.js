import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { Random } from '../../../src/core/random.ts';
import { decodeGsm, decodeImage, FormatError, parseLspec, readGbfs } from '../../../src/formats.ts';
import { readZip } from '../../../src/lumine/formats/zip.ts';
import {
  ascii,
  bmp,
  gbfs,
  little,
  pcx,
  png,
  SQUARE_PIXELS,
  SQUARES,
  tga,
} from '../../support/lumine/pictures.js';
import { needs, SAMPLES } from '../../support/references.js';

const example = (name) =>
  readFileSync(new URL(`../../../gallery/public/skins/${name}`, import.meta.url));
const samples = needs(SAMPLES, 'the sample files');
const gsmTools = needs('/usr/bin/toast', 'libgsm-tools');
const bytesOf = (sound) => Buffer.from(sound.buffer);
const tcat = (input) => execFileSync('tcat', ['-l'], { input });

for (const [name, bytes] of Object.entries(SQUARES)) {
  test(`reads ${name}`, () => {
    const { width, height, data } = decodeImage(bytes);
    assert.deepEqual([width, height, [...data]], [2, 2, SQUARE_PIXELS]);
  });
}

test('reads the transparent colour of a PNG', () => {
  const grey = png({
    width: 2,
    height: 1,
    bits: 4,
    kind: 0,
    chunks: { tRNS: [0, 5] },
    rows: [0, 0x5f],
  });
  assert.deepEqual([...decodeImage(grey.buffer).data], [85, 85, 85, 0, 255, 255, 255, 255]);
});

const alphaOf = (bytes) => [...decodeImage(bytes).data].filter((_, at) => at % 4 === 3);

test('an alpha channel counts only if a TGA declares it, and if it is not all zero', () => {
  const colour = { width: 2, height: 1, type: 2, bits: 32, pixels: [1, 2, 3, 0, 4, 5, 6, 9] };
  const grey = { ...colour, type: 3, bits: 16, pixels: [1, 0, 4, 9] };
  for (const picture of [colour, grey]) {
    assert.deepEqual(alphaOf(tga(picture)), [255, 255]);
    assert.deepEqual(alphaOf(tga({ ...picture, flags: 8 })), [0, 9]);
  }
  const planes = (...alpha) =>
    pcx({
      width: 2,
      height: 1,
      bits: 8,
      planes: 4,
      stride: 2,
      pixels: [1, 2, 3, 4, 5, 6, ...alpha],
    });
  assert.deepEqual(
    [alphaOf(planes(0, 0)), alphaOf(planes(0, 9))],
    [
      [255, 255],
      [0, 9],
    ],
  );
});

test('a PNG does without a damaged ancillary chunk, but not without a critical one', () => {
  const damaged = (name) => {
    const chunks = { tEXt: ascii('a\0b'), PLTE: [1, 2, 3] };
    const bytes = Buffer.from(png({ width: 1, height: 1, bits: 8, kind: 3, chunks, rows: [0, 0] }));
    bytes[bytes.indexOf(name) + 4] ^= 1;
    return bytes;
  };
  assert.deepEqual([...decodeImage(damaged('tEXt')).data], [1, 2, 3, 255]);
  assert.throws(() => decodeImage(damaged('PLTE')), /wrong checksum/);
});

test('every sample picture matches its expected one', samples, () => {
  const folder = join(SAMPLES, 'images');
  const names = readdirSync(folder).filter((name) => name.includes('.'));
  assert.ok(names.length >= 31);
  for (const name of names) {
    const [found, expected] = [name, `expected/${name}.png`].map((path) =>
      decodeImage(readFileSync(join(folder, path))),
    );
    const tolerance = name.includes('16') ? 1 : 0;
    assert.deepEqual([found.width, found.height], [expected.width, expected.height], name);
    assert.equal(
      found.data.findIndex((level, at) => Math.abs(level - expected.data[at]) > tolerance),
      -1,
      name,
    );
  }
});

test('the sample clip decodes as tcat does', { ...samples, ...gsmTools }, () => {
  const songs = readGbfs(readFileSync(join(SAMPLES, 'audio/gsmsongs.gbfs')));
  const sound = decodeGsm(songs.get('selnow.gsm'));
  assert.deepEqual([[...songs.keys()], sound.length], [['selnow.gsm'], 30_400]);
  assert.ok(bytesOf(sound).equals(tcat(songs.get('selnow.gsm'))));
});

test('sound from toast, and frames of random bits, decode as tcat does', gsmTools, () => {
  const random = Random.from('sound');
  const waves = [
    (at) => 30_000 * Math.sin((at * at) / 9000),
    () => random.next(),
    (at) => (at & 64 ? 32_767 : -32_768),
    () => 0,
  ];
  const sound = Int16Array.from({ length: 64_000 }, (_, at) => waves[Math.floor(at / 16_000)](at));
  const noise = Uint8Array.from({ length: 33 * 3000 }, (_, at) =>
    at % 33 ? random.next() : 0xd0 + random.below(16),
  );
  for (const frames of [execFileSync('toast', ['-l', '-c'], { input: bytesOf(sound) }), noise]) {
    assert.ok(bytesOf(decodeGsm(frames)).equals(tcat(frames)));
  }
});

test('GBFS takes a full name and an unaligned offset', () => {
  const name = 'twenty-four-letters!.gsm';
  assert.deepEqual([...readGbfs(gbfs(name, [1, 2, 3]))], [[name, Uint8Array.of(1, 2, 3)]]);
});

test('limits are checked from the headers', () => {
  const huge = { width: 4097, height: 9, pixels: [], rows: [] };
  const pictures = [
    bmp({ ...huge, bits: 24 }),
    pcx({ ...huge, bits: 8, planes: 1, stride: 4098 }),
    tga({ ...huge, type: 2, bits: 24 }),
    png({ ...huge, bits: 8, kind: 2 }),
  ];
  for (const bytes of pictures)
    assert.throws(() => decodeImage(bytes), /is 4097×9, and the limit is 4096×4096/);
  const large = new Uint8Array(32_000_001);
  for (const read of [decodeImage, decodeGsm, readGbfs, readZip])
    assert.throws(() => read(large), /larger than 32 MB/);
  const zipOf = (count) =>
    Buffer.from(
      zipSync(
        Object.fromEntries(
          Array.from({ length: count }, (_, index) => [index, new Uint8Array(99)]),
        ),
      ),
    );
  assert.equal(readZip(zipOf(1000)).size, 1000);
  assert.throws(() => readZip(zipOf(1001)), /more than 1000 entries/);
  const claiming = (size) => {
    const zip = zipOf(1);
    zip.set(little(size, 4), zip.indexOf('PK\x01\x02') + 24);
    return () => readZip(zip);
  };
  assert.throws(claiming(64_000_001), /unpacks to more than 64 MB/);
  assert.throws(claiming(32_000_001), /holds 0, which is larger than 32 MB/);
  assert.throws(claiming(10), /damaged/);
});

test('a damaged file of any format is read, or gives our own error', () => {
  const song = example('rooftops/song.gsm').subarray(0, 330);
  const tiles = example('rooftops/tiles.png');
  const originals = [
    ...[...Object.values(SQUARES), tiles].map((bytes) => [decodeImage, bytes]),
    [decodeGsm, song],
    [readGbfs, gbfs('song.gsm', song.subarray(0, 33))],
    [
      readZip,
      zipSync(
        {
          'a.Lspec': example('rooftops/rooftops.Lspec'),
          b: [Uint8Array.from(ascii('stored')), { level: 0 }],
        },
        { mtime: '2005-01-02' },
      ),
    ],
    [parseLspec, example('rooftops/rooftops.Lspec')],
  ];
  const random = Random.from('damage');
  for (const [read, original] of originals) {
    let refused = 0;
    for (let round = 0; round < 600; round++) {
      const bytes = Uint8Array.from(
        original.subarray(0, round % 4 ? undefined : random.below(original.length)),
      );
      for (let hits = random.between(1, 4); hits > 0; hits--) {
        bytes[random.below(bytes.length || 1)] = [0, 255, 128, random.below(256)][random.below(4)];
      }
      try {
        read(bytes);
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
        refused++;
      }
    }
    assert.ok(refused > 50, read.name);
  }
});
