import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { CATALOGUE } from '../../src/catalogue.ts';
import { messages as featMessages } from '../../src/shell/text/feat.ts';
import { englishMessages } from '../support/message-tables.js';

const english = await englishMessages('today');
const featKeys = Object.keys(featMessages.texts).map((key) => `${featMessages.name}.${key}`);
const placeholdersOf = (text) => (text.match(/{\w+}/g) ?? []).sort();

describe('the texts of the games page', () => {
  it('describe each game of the catalogue', () => {
    assert.deepEqual(
      CATALOGUE.filter(({ name }) => !english[`today-blurbs.${name}`]),
      [],
    );
  });

  for (const language of ['de', 'es', 'fr', 'ja']) {
    it(`are all there in ${language}, with their placeholders`, async () => {
      const { translation } = await import(`../../src/today/languages/${language}.ts`);
      const shell = await import(`../../src/shell/languages/${language}.ts`);
      assert.deepEqual(
        Object.keys(translation).sort(),
        [...new Set([...Object.keys({ ...english, ...shell.translation }), ...featKeys])].sort(),
      );
      for (const [key, text] of Object.entries(english)) {
        assert.deepEqual(placeholdersOf(translation[key]), placeholdersOf(text), key);
      }
    });
  }
});
