import { expect, test } from 'vitest';
import { catalogs } from '@/lib/i18n/catalog';

const texts = catalogs.flatMap((catalog) => Object.entries(catalog));
const keysWhere = (isFaulty) => texts.filter(([, text]) => isFaulty(text)).map(([key]) => key);
const formsOf = (text) => (typeof text === 'string' ? { other: text } : text);
const parameters = (text) => [...new Set(formsOf(text).other.match(/\{\w+\}/g))].sort().join();

test('keys are unique in any letter case, as the browser requires', () => {
  const keys = texts.map(([key]) => key.toLowerCase());
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test('every language has the same parameters', () => {
  expect(keysWhere(({ en, zh, ru }) => [zh, ru].some((text) => parameters(text) !== parameters(en)))).toEqual([]);
});

test.each(['en', 'ru'])('a text with plurals has every form of %s', (language) => {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  const lacksForm = (forms) => typeof forms !== 'string' && pluralCategories.some((form) => !forms[form]);
  expect(keysWhere((text) => lacksForm(text[language]))).toEqual([]);
});
