import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { parseJson } from '../../src/core/json.ts';
import { Random } from '../../src/core/random.ts';
import { decodeGsm, decodeImage, parseLevelset, parseLspec, readGbfs } from '../../src/formats.ts';
import { encodePng } from '../../src/lumine/formats/pictures/encode-png.ts';
import { inspectSkin } from '../../src/lumine/formats/skin/inspect.ts';
import { findSkins } from '../../src/lumine/formats/skin/lskin.ts';
import { templateFiles } from '../../src/lumine/formats/skin/template.ts';
import { readZip } from '../../src/lumine/formats/zip.ts';
import * as games from '../../src/rules.ts';
import { RELEASES } from './releases.js';
import { decodeSharedGame } from '../../src/shell/occasions/link.ts';
import { linkTo } from '../../src/shell/occasions/write-link.ts';
import { readData } from '../../src/shell/storage/player-data.ts';
import { bmp, gbfs, pcx, png, tga } from './lumine/pictures.js';
import { CONFIGS, playRandomGame } from './random-games.js';
import { readCalendar } from '../../src/kit/formats/calendar.ts';

const EDGE_BYTES = [0, 1, 0x7f, 0x80, 0xff, ...Buffer.from(';<>()=\n"-9')];
const EDGE_VALUES = [
  null,
  true,
  -1,
  0,
  0.5,
  99,
  2 ** 31,
  1e300,
  '',
  '__proto__',
  'constructor',
  [],
  [[]],
  [null],
  {},
  { length: 1e9 },
];

const pick = (random, items) => items[random.below(items.length)];
const noise = (length) => Array.from({ length }, (_, index) => (index * 73) % 127);

function mutateBytes(random, original) {
  let bytes = Buffer.from(original);
  for (let edits = random.between(1, 4); edits > 0 && bytes.length; edits--) {
    // Headers hold the sizes and offsets, so half of the edits go there.
    const at = random.below(random.below(2) ? bytes.length : Math.min(64, bytes.length));
    const end = at + random.below(40);
    const kind = random.below(8);
    if (kind < 3) bytes[at] = random.below(256);
    else if (kind < 5) bytes[at] = pick(random, EDGE_BYTES);
    else if (kind === 5) bytes = Buffer.concat([bytes.subarray(0, at), bytes.subarray(end)]);
    else if (kind === 6) bytes = Buffer.concat([bytes.subarray(0, end), bytes.subarray(at)]);
    else bytes = bytes.subarray(0, at);
  }
  return new Uint8Array(bytes);
}

/** Replaces one value somewhere in JSON, which edits of bytes seldom leave readable. */
function mutateValue(random, value) {
  const keys = value && typeof value === 'object' ? Object.keys(value) : [];
  if (!keys.length || random.below(8) === 0) return pick(random, EDGE_VALUES);
  const key = pick(random, keys);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: mutateValue(random, value[key]),
  });
}

function mutateJson(random, bytes) {
  if (random.below(4) === 0) return mutateBytes(random, bytes);
  return Buffer.from(JSON.stringify(mutateValue(random, JSON.parse(bytes))));
}

const skinFiles = () => templateFiles('kit');
const gsm = () => Uint8Array.from(noise(33 * 8), (byte, index) => (index % 33 ? byte : 0xd0));

function pictures() {
  const size = { width: 8, height: 8 };
  return [
    bmp({ ...size, bits: 24, pixels: noise(192) }),
    bmp({
      ...size,
      bits: 8,
      compression: 1,
      extra: noise(1024),
      pixels: noise(8).flatMap((index) => [8, index, 0, 0]),
    }),
    pcx({ ...size, bits: 8, planes: 3, stride: 8, pixels: noise(192) }),
    pcx({ ...size, bits: 1, planes: 4, stride: 2, pixels: noise(64) }),
    tga({ ...size, type: 2, bits: 32, pixels: noise(256) }),
    tga({
      ...size,
      type: 10,
      bits: 24,
      pixels: noise(8).flatMap((grey) => [0x87, grey, grey, grey]),
    }),
    encodePng({ ...size, data: Uint8ClampedArray.from(noise(256)) }),
  ];
}

/** The header's fields and the unpacked rows of small PNG files, of each colour type. */
function pngContents() {
  const kinds = [
    [8, 0],
    [16, 2],
    [2, 3],
    [8, 4],
    [8, 6],
  ];
  return kinds.flatMap(([bits, kind]) =>
    [0, 1].map((interlaced) =>
      Uint8Array.from([5, 3, bits, kind, interlaced, ...Array(140).fill(1)]),
    ),
  );
}

/** Damage to a whole file seldom gets past the checksums, so this packs the damaged contents anew. */
function readPngContents([width, height, bits, kind, interlaced, ...rows]) {
  const chunks = { PLTE: noise(9), tRNS: [0, 1] };
  const size = { width, height, bits, kind, interlaced };
  return decodeImage(png({ ...size, chunks, rows: rows.slice(0, rowBytes(size)) }));
}

function rowBytes({ width, height, bits, kind, interlaced }) {
  const channels = [1, 0, 3, 1, 2, 0, 4][kind];
  const passes = interlaced ? ['0088', '4088', '0448', '2044', '0224', '1022', '0112'] : ['0011'];
  return passes.reduce((total, [left, top, across, down]) => {
    const [columns, rows] = [(width - left) / across, (height - top) / down].map(Math.ceil);
    return total + (columns > 0 ? rows * (1 + Math.ceil((columns * channels * bits) / 8)) : 0);
  }, 0);
}

function records() {
  return Object.keys(CONFIGS).flatMap((name) =>
    [0, 1].map((number) => playRandomGame(games[name], number, 8).record),
  );
}

function readLink(bytes) {
  const shared = decodeSharedGame(Buffer.from(bytes).toString('base64url'));
  if (shared)
    games[Object.hasOwn(CONFIGS, shared.seed) ? shared.seed : 'qombi'].start(
      shared.config,
      shared.seed,
    );
}

function linkContents() {
  return records().map(({ game, config }) => {
    const link = new URL(linkTo('https://example.com/', 'game', { seed: game, config }));
    return Buffer.from(link.searchParams.get('game'), 'base64url');
  });
}

/** Each reader, with sound samples and the way to damage them. */
export const READERS = {
  levelsets: {
    samples: () => [readFileSync('test/fixtures/marbles/two-chapters')],
    read: parseLevelset,
  },
  lspec: {
    samples: () =>
      [...skinFiles()].filter(([name]) => /lspec$/i.test(name)).map(([, bytes]) => bytes),
    read: parseLspec,
  },
  skins: {
    samples: () => [zipSync(Object.fromEntries(skinFiles()))],
    read: (bytes) => Promise.all(findSkins(new Map([['kit.lskin', bytes]])).map(inspectSkin)),
  },
  pictures: { samples: pictures, read: decodeImage },
  png: { samples: pngContents, read: readPngContents },
  sound: { samples: () => [gsm()], read: decodeGsm },
  archives: {
    samples: () => [
      gbfs('song.gsm', gsm()),
      zipSync({ 'a/b.txt': Uint8Array.from(noise(500)), c: [gsm(), { level: 0 }] }),
    ],
    read: (bytes) => (bytes[1] === 0x4b ? readZip(bytes) : readGbfs(bytes)),
  },
  records: {
    samples: () => records().map((record) => Buffer.from(JSON.stringify(record))),
    mutate: mutateJson,
    read: (bytes) => games.verify(parseJson(bytes, 'bad-record')),
  },
  imports: {
    samples: () => RELEASES.map((name) => readFileSync(`test/fixtures/releases/${name}/data.json`)),
    mutate: mutateJson,
    read: readData,
  },
  calendars: {
    samples: () =>
      [
        'Title\n\nDay;Word;Size\n5.1.2027;"a;b";4\n13/01/2027;c;\nJan 7, 2027;d;3',
        '{"2027-01-05":{"word":"a","size":4},"2027-01-06":{"more":[1]}}',
        '[{"day":"2027-01-05","config":{"word":"a"}}]',
      ].map((text) => Buffer.from(text)),
    read: (bytes) => readCalendar(bytes, { options: { word: String, size: [3, 4] } }),
  },
  links: { samples: linkContents, mutate: mutateJson, read: readLink },
};

/** Feeds a reader damaged files while `goesOn(count)`. It may refuse them, but only with our own error. */
export async function fuzz(name, goesOn) {
  const { samples, read, mutate = mutateBytes } = READERS[name];
  const [originals, random] = [samples(), Random.from(name)];
  for (const original of originals) await read(original);
  const result = { inputs: 0, refused: 0, slowest: 0 };
  while (goesOn(result.inputs++)) {
    const [input, start] = [mutate(random, pick(random, originals)), process.cpuUsage()];
    try {
      await read(input);
    } catch (error) {
      if (error.name !== 'ParlourError') {
        throw new Error(
          `${name}, input ${result.inputs}: ${Buffer.from(input).toString('latin1', 0, 300)}`,
          { cause: error },
        );
      }
      result.refused++;
    }
    result.slowest = Math.max(result.slowest, process.cpuUsage(start).user / 1000);
  }
  return result;
}
