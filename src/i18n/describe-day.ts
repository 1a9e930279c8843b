// A day of a journey put into words. These need the `journey`, `travel` and `rules` areas.
import type { Step } from '../rules/journey/events.ts';
import { type DayRecord, endingNow, type JourneyState } from '../rules/journey/state.ts';
import { STOCKS, type Stock } from '../rules/party.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import { headCount, paceName, qualifierName } from './describe.ts';
import { taskChoiceName } from './describe-camp.ts';
import type { Locale } from './locale.ts';
import type { Measure } from './units.ts';

export const measureOf = (stock: Stock): Measure => (stock === 'water' ? 'volume' : 'weight');

export const stepName = ({ t }: Locale, step: Step): string =>
  t(step === 'qualifiers' || step === 'tasks' ? `journey.step.${step}` : `travel.step.${step}`);

export const dayName = ({ t }: Locale, day: number): string =>
  day ? t('journey.day', { day }) : t('journey.settingOut');

export const describeCovered = ({ t }: Locale, { hexes, distance }: JourneyState): string =>
  t('journey.covered', { hexes, count: distance });

export const describeStatus = ({ t }: Locale, state: JourneyState): string =>
  t(`journey.status.${endingNow(state) ?? (state.bearings.lost ? 'lost' : 'trail')}`);

const amountOf = ({ t, quantity }: Locale, stock: Stock, amount: number): string =>
  t('journey.amountOf', { amount: quantity(amount, measureOf(stock)), stock: t(`journey.of.${stock}`) });

export function describeMeal(locale: Locale, { drawn, short, who }: NonNullable<DayRecord['meal']>): string {
  const { t, list } = locale;
  const used = STOCKS.filter((stock) => drawn[stock] && !short.includes(stock));
  const amounts = list(used.map((stock) => amountOf(locale, stock, drawn[stock])));
  const eaten = used.length ? t('journey.eaten', { amounts }) : '';
  if (!short.length) return eaten || t('journey.nothingEaten');
  const stocks = list(short.map((stock) => t(`journey.of.${stock}`)));
  return `${t('journey.wentShort', { stocks, who: t(`rules.who.${who ?? 'both'}`) })} ${eaten}`.trim();
}

type Describe = (locale: Locale, ruleset: Ruleset, day: DayRecord) => string | undefined;

const DESCRIBE: Record<Step, Describe> = {
  pace(locale, ruleset, { leg: { pace, stance } }) {
    const situation = stance !== 'trail' && locale.t(`travel.stance.${stance}`);
    return [situation, stance !== 'search' && paceName(locale, ruleset, pace)].filter(Boolean).join(' · ');
  },

  // The night's encounter is told with the watch, and never before.
  encounters: ({ t }, _, { encounters }) =>
    encounters && t(`journey.road.${encounters.day ? 'met' : 'quiet'}`),

  navigation({ t }, _, { leg, navigation }) {
    if (!navigation) return undefined;
    const { check, needed, moved, bearings } = navigation;
    const from = leg.stance === 'trail' ? 'trail' : 'lost';
    const went = t(`journey.went.${from}.${check.success ? 'success' : 'failure'}`);
    const roll = t('journey.roll', { total: check.total, dc: needed.target });
    const gained = moved ? ` · +${t('travel.hexes', { count: moved })}` : '';
    return `${bearings.hopeless ? t('journey.status.hopeless') : went} (${roll})${gained}`;
  },

  forage(locale, ruleset, { forage }) {
    const hauls = forage
      ?.filter(({ feeds }) => feeds)
      .map(({ by, pounds, creature, feeds }) =>
        locale.t('journey.haul', {
          name: by.name,
          amount: locale.quantity(pounds, 'weight'),
          fed: headCount(locale, ruleset, creature, feeds),
        }),
      );
    return hauls && (hauls.join(' ') || locale.t('journey.noHaul'));
  },

  camp({ t }, _, { camp }) {
    if (!camp) return undefined;
    const qualifiers = t('rules.qualifiers', { count: camp.earned });
    if (!camp.result) return t('journey.noCampCheck', { qualifiers });
    return t('journey.campTotal', { successes: camp.result.successes, size: camp.by.length, qualifiers });
  },

  qualifiers: (locale, ruleset, { qualifiers }) =>
    qualifiers &&
    (locale.list(qualifiers.map((id) => qualifierName(locale, ruleset, id))) || locale.t('journey.none')),

  tasks(locale, ruleset, { tasks, camp }) {
    if (!tasks) return undefined;
    const { t } = locale;
    const byOutcome = Map.groupBy(tasks, (result) => {
      const task = taskChoiceName(locale, ruleset, result);
      return result.success ? task : t('journey.failed', { task });
    });
    const groups = [...byOutcome].map(([label, results]) => {
      const isEveryone = results.length > 2 && results.length === camp?.by.length;
      const text = isEveryone ? t('journey.everyone') : results.map(({ by }) => by.name).join(', ');
      return t('rules.labelled', { label, text });
    });
    return groups.join(t('rules.separator')) || t('journey.none');
  },

  meal: (locale, _, { meal }) => meal && describeMeal(locale, meal),

  watch({ t, list }, _, { watch }) {
    if (!watch) return undefined;
    const names =
      list(watch.rota[watch.spotlight - 1]?.map(({ name }) => name) ?? []) || t('journey.unwatched');
    return `${t('journey.spotlight', { shift: watch.spotlight, names })} ${t(`journey.night.${watch.encounter}`)}`;
  },

  morning({ t }, _, { mornings, restBroken }) {
    if (!mornings) return undefined;
    const gains = mornings.flatMap(({ by: { name }, healed, xpGained }) => [
      ...(healed ? [t('journey.healed', { name, count: healed })] : []),
      ...(xpGained ? [t('journey.gainedXp', { name, count: xpGained })] : []),
    ]);
    const told = [restBroken && t('journey.restBroken'), gains.join(', ')].filter(Boolean).join(' ');
    return told || t('journey.rested');
  },
};

/** What one step of a day brought; undefined if it was not taken. */
export function describeStep(
  locale: Locale,
  ruleset: Ruleset,
  day: DayRecord,
  step: Step,
): string | undefined {
  return DESCRIBE[step](locale, ruleset, day);
}
