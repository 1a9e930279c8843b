import { expect, it } from 'vitest';
import { areas, builtInWords } from '../../src/i18n/catalog.ts';

const placeholders = (lang: string, area: (typeof areas)[number]) =>
  Object.fromEntries(
    Object.entries(builtInWords[lang]?.[area] ?? {}).map(([key, message]) => {
      const text = typeof message === 'string' ? message : message.other;
      return [key, [...new Set(text.match(/\{\w+\}/g))].sort()];
    }),
  );

it.each(areas)('has the same %s messages and placeholders in both languages', (area) => {
  expect(placeholders('fr', area)).toEqual(placeholders('en', area));
});
