import { expect, it } from 'vitest';
import { localeFor } from '../../src/i18n/catalog.ts';
import { creatureName, paceName } from '../../src/i18n/describe.ts';
import { describeQualifier } from '../../src/i18n/describe-camp.ts';
import { rulesetWith } from '../rules/support.ts';

const english = localeFor('en');
const french = localeFor('fr');
const plain = (text) => text.replace(/\s/g, ' ');

it('shows 0% and 100% only for what is so', () => {
  const shown = [0, 1e-30, 0.0049, 0.005, 0.9949, 0.995, 1 - 1e-15, 1].map((chance) =>
    plain(english.chance(chance)),
  );
  expect(shown).toEqual(['0%', '< 1%', '< 1%', '1%', '99%', '> 99%', '> 99%', '100%']);
  expect(plain(french.chance(0.9999, 1))).toBe('> 99,9 %');
});

it('starts English in pounds and French in kilograms', () => {
  expect([english, french].map((locale) => plain(locale.quantity(2828, 'weight')))).toEqual([
    '2,828 lb',
    '1 282,8 kg',
  ]);
});

it('follows each language’s plurals', () => {
  expect([english, french].map((locale) => locale.t('rules.days', { count: 0 }))).toEqual([
    '0 days',
    '0 jour',
  ]);
});

it('leaves braces in a value alone', () => {
  expect(english.t('rules.error.missingScore', { name: '{score} $&', score: 'Wisdom' })).toBe(
    '{score} $& needs a score in Wisdom.',
  );
});

it('names what house rules add, and words what they change', () => {
  const house = rulesetWith(({ supplies, travel, camp }) => {
    supplies.creatures.camel = { name: { en: 'camel', fr: 'chameau' }, plural: { fr: 'chameaux' } };
    travel.paces['forced-march'] = {};
    camp.qualifiers.nourishing.sparesFeed = 1;
  });
  expect([1, 2].map((count) => creatureName(french, house, 'camel', count))).toEqual(['chameau', 'chameaux']);
  expect(paceName(english, house, 'forced-march')).toBe('Forced march');
  expect(describeQualifier(english, house, 'nourishing')).toBe(
    'Nature supplies the day’s rations and the day’s feed.',
  );
});
