import type { Locale } from '../../i18n/locale.ts';
import { sum } from '../../rules/arithmetic.ts';
import type { TableText } from '../kit/Table.tsx';

/** The chance of `count` qualifiers or more. Rounding must not make a near thing certain, or a certain one near. */
export const chanceOfAtLeast = (chances: number[], count: number): number =>
  sum(chances.slice(0, count)) ? Math.min(sum(chances.slice(count)), 1 - Number.EPSILON) : 1;

export const campOddsTable = ({ t, number, chance }: Locale, chances: number[]): TableText => ({
  caption: t('camp.chart'),
  head: [t('camp.qualifiers'), t('camp.exactly'), t('camp.atLeast')],
  rows: chances.map((exactly, count) => [
    number(count),
    chance(exactly, 1),
    chance(chanceOfAtLeast(chances, count), 1),
  ]),
});
