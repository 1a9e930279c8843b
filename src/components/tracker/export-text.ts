import { writeCsv } from '../../formats/csv.ts';
import {
  dayName,
  describeCovered,
  describeStatus,
  describeStep,
  measureOf,
  stepName,
} from '../../i18n/describe-day.ts';
import { describeEntry, describeRuling, entryName, reasonOf } from '../../i18n/describe-ledger.ts';
import type { Locale } from '../../i18n/locale.ts';
import { toShown, unitSymbol } from '../../i18n/units.ts';
import { isStep, type Journey, STEPS } from '../../rules/journey/events.ts';
import { daysOf, type LedgerEntry, ledgerOf } from '../../rules/journey/records.ts';
import type { Moment } from '../../rules/journey/replay.ts';
import { STOCKS } from '../../rules/party.ts';

/** A row for each event, with the hexes and stocks that it left. */
export function ledgerCsv(locale: Locale, moment: Moment): string {
  const { t, units } = locale;
  const head = [
    ...(['day', 'entry', 'what', 'reason', 'dice'] as const).map((column) => t(`journey.column.${column}`)),
    t('journey.hexesCovered'),
    ...STOCKS.map((stock) => `${t(`rules.stock.${stock}`)} (${unitSymbol(measureOf(stock), units)})`),
  ];
  const rows = ledgerOf(moment).map((entry) => {
    const { event, after } = entry;
    const dice = isStep(event) && event.dice ? `[${event.dice.join(' ')}]` : undefined;
    const stocks = STOCKS.map((stock) => {
      const held = after.party.stock?.[stock];
      return held && Number(toShown(held, measureOf(stock), units).toFixed(2));
    });
    return [
      event.day,
      entryName(locale, event),
      describeEntry(locale, entry),
      reasonOf(entry),
      dice,
      after.hexes,
      ...stocks,
    ];
  });
  return writeCsv([head, ...rows], locale.lang);
}

/** Text that stays text in Markdown, MDX and a blog's templates, all of which read character references. */
const plain = (text: string): string =>
  text.replace(/[\r\n]+/g, ' ').replace(/[\\`*_{}[\]<>#|~&$]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function recapMarkdown(locale: Locale, journey: Journey, moment: Moment): string {
  const { t } = locale;
  const item = (label: string, text: string): string =>
    `- ${t('rules.labelled', { label: `**${label}**`, text: plain(text) })}`;
  const ruling = (entry: LedgerEntry): string =>
    item(entryName(locale, entry.event), describeRuling(locale, entry));
  const days = daysOf(moment).flatMap((day) => {
    const steps = STEPS.flatMap((step) => {
      const text = describeStep(locale, journey.ruleset, day, step);
      return text ? item(stepName(locale, step), text) : [];
    });
    const rulings = day.rulings.filter(({ event }) => event.day);
    return [
      `## ${dayName(locale, day.number)} · ${t('travel.hexes', { count: day.hexes })}`,
      [...steps, ...rulings.map(ruling)].join('\n'),
    ];
  });
  const blocks = [
    `# ${plain(t('journey.title', { destination: journey.destination }))}`,
    `*${describeStatus(locale, moment.state)} · ${describeCovered(locale, moment.state)}*`,
    plain(t('journey.travellers', { names: locale.list(journey.party.characters.map(({ name }) => name)) })),
    ledgerOf(moment)
      .filter(({ event }) => !event.day)
      .map(ruling)
      .join('\n'),
    ...days,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
