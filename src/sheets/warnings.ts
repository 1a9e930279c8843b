import type { Locale } from '../i18n/locale.ts';
import { MISSING_MARK } from './fonts/fonts.ts';
import type { Layout } from './layout/paginate.ts';

const LONGEST_QUOTE = 120;

const codeOf = (character: string): string =>
  `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;

/** Says which characters no font has, and in which of the `names`, or else in what other text. */
export function missingWarnings(locale: Locale, missing: Layout['missing'], names: string[] = []): string[] {
  const places = new Map<string, string[]>();
  for (const [text, characters] of missing) {
    const unexplained = new Set(characters);
    for (const name of names.filter((name) => text.includes(name))) {
      const own = [...characters].filter((character) => name.normalize('NFC').includes(character));
      if (own.length > 0) places.set(name, own);
      for (const character of own) unexplained.delete(character);
    }
    if (unexplained.size > 0) places.set(text, [...unexplained]);
  }
  return [...places].map(([text, characters]) =>
    locale.t('sheets.missing', {
      text: text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text,
      characters: characters.map((character) => `${character} (${codeOf(character)})`).join(', '),
      mark: MISSING_MARK,
    }),
  );
}
