import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LANGUAGES } from '../../../src/core/languages.ts';
import { englishMessages } from '../../support/message-tables.js';
import { texts, translations } from '../../../src/sudoku/texts.ts';

const GAMES = ['qombi', 'quimbee', 'lumine', 'marbles', 'cards', 'kit'];

/** A plural form may spell its number out, so `count` is left aside. */
function placeholdersOf(message) {
  const text = typeof message === 'string' ? message : message.other;
  return [...new Set(text.match(/{(?!count})\w+}/g))].sort();
}

function checkTexts(name, english, folder, atHand) {
  describe(`the texts of ${name}`, () => {
    for (const language of LANGUAGES) {
      it(`are all there in ${language}, with their placeholders`, async () => {
        const translation = atHand
          ? atHand[language]
          : (await import(`../../../src/${folder}/${language}.ts`)).translation;
        const keysLacking = (these, those) => Object.keys(these).filter((key) => !(key in those));
        assert.deepEqual(keysLacking(english, translation), [], 'missing');
        assert.deepEqual(keysLacking(translation, english), [], 'left over');
        for (const [key, message] of Object.entries(english)) {
          assert.deepEqual(placeholdersOf(translation[key]), placeholdersOf(message), key);
        }
      });
    }
  });
}

const shell = await englishMessages('shell');

for (const game of GAMES) {
  checkTexts(game, { ...shell, ...(await englishMessages(game)) }, `${game}/languages`);
}
checkTexts('leaderboards and rooms', await englishMessages('online'), 'online/languages');
checkTexts('sudoku', texts, '', translations);
