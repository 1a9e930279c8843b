import type { Locale } from '../../i18n/locale.ts';

/** A small count as prose has it, "two" rather than 2. Larger ones stay in figures. */
export const inWords = (locale: Locale, count: number): string =>
  locale.find(`pages.number.${count}`) ?? locale.number(count);
