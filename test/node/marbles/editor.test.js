import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import * as edits from '../../../src/marbles/editor/draft.ts';
import { problemsOf } from '../../../src/marbles/editor/problems.ts';
import { parseLevelset, writeLevelset } from '../../../src/marbles/formats/index.ts';
import { entryText } from '../../../src/marbles/formats/write-levelset.ts';
import { smallPuzzles } from '../../support/marbles/arbitrary.js';
import { needs, ORIGINAL_LEVELSET } from '../../support/references.js';

describe('writeLevelset', () => {
  it('writes what reads as the same set', () => {
    const name = fc.string({ unit: fc.constantFrom(...'aé ;=<>()\n\t\x1a日') }).map(entryText);
    const level = fc
      .tuple(smallPuzzles(), fc.boolean())
      .map(([puzzle, timed]) => ({ ...puzzle, timed }));
    const chapter = fc.record({
      name,
      author: name,
      tileSet: fc.constantFrom('stone', 'metal', 'wood'),
      open: fc.boolean(),
      levels: fc.array(level, { minLength: 1, maxLength: 3 }),
    });
    const property = fc.property(fc.array(chapter, { minLength: 1, maxLength: 3 }), (drawn) => {
      const chapters = drawn.map((entry, index) => ({
        ...entry,
        levels: entry.levels.map((puzzle) => ({ ...puzzle, chapter: index })),
      }));
      const bytes = Buffer.from(writeLevelset({ chapters }));
      assert.deepEqual(parseLevelset(bytes), { chapters, warnings: [] });
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('keeps to the layout of Original', needs(ORIGINAL_LEVELSET, 'the package lmarbles'), () => {
    const layoutOf = (text) => text.match(/<.*>|\w+ =/g);
    const original = readFileSync(ORIGINAL_LEVELSET, 'latin1');
    const written = writeLevelset(parseLevelset(original));
    assert.deepEqual(layoutOf(written), layoutOf(original));
    assert.deepEqual(parseLevelset(written), parseLevelset(original));
  });
});

describe('A draft in the editor', () => {
  const draftWith = (map, figure = ['12']) => edits.editPuzzle(edits.draftOf(), { map, figure });

  it('stays walled when it is resized', () => {
    const draft = draftWith(['aaaa', 'a12a', 'a  a', 'aaaa']);
    const grown = edits.resize(draft, 'map', 5, 5);
    assert.deepEqual(edits.puzzleOf(grown).map, ['aaaaa', 'a12 a', 'a   a', 'a   a', 'aaaaa']);
    assert.deepEqual(edits.resize(grown, 'map', 4, 4), draft);
    assert.deepEqual(edits.puzzleOf(edits.resize(draft, 'figure', 3, 2)).figure, ['12 ', '   ']);
  });

  it('moves a level into the next chapter, but leaves no chapter empty or overfull', () => {
    const lengths = ({ chapters }) => chapters.map(({ levels }) => levels.length);
    const two = { ...edits.addChapter(edits.draftOf()), chapter: 0 };
    assert.deepEqual([edits.moveLevel(two, 1), edits.deleteLevel(two)], [undefined, undefined]);
    let draft = edits.moveLevel(edits.editPuzzle(edits.addLevel(two), { limit: 7 }), 1);
    assert.deepEqual([lengths(draft), edits.puzzleOf(draft).limit], [[1, 2], 7]);
    for (let count = 0; count < 12; count++) draft = edits.addLevel(draft) ?? draft;
    assert.deepEqual(lengths(edits.moveChapter(draft, -1)), [10, 1]);
  });

  for (const [map, figure, keys] of [
    [['1  2'], ['12'], []],
    [['1w  '], ['12'], ['fewMarbles', 'loneTeleport']],
    [['1  2'], ['  '], ['emptyFigure']],
    [['12  '], ['12'], ['formed']],
    [['1a 2'], ['12'], ['noRoom']],
  ]) {
    it(`has the problems [${keys}] for the map "${map}"`, () => {
      assert.deepEqual(
        problemsOf({ map, figure }).map(({ key }) => key),
        keys,
      );
    });
  }
});
