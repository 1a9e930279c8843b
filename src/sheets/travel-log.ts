import { deedDieTable, modifierTable, navigationTable, paceTable, type RuleTable } from '../i18n/tables.ts';
import { unitSymbol } from '../i18n/units.ts';
import { STOCKS } from '../rules/party.ts';
import { watchRota } from '../rules/watch.ts';
import { compass } from './icons.ts';
import { columns, spaced, stack } from './layout/blocks.ts';
import { type Block, fuse, heightOf, type Slice } from './layout/flow.ts';
import { paragraph } from './layout/text.ts';
import { MUTED } from './layout/theme.ts';
import { column, type FormGroup, type FormRow, formTable, printed, writeIn } from './parts/blanks.ts';
import { markedHeading, masthead } from './parts/headings.ts';
import { beforeSettingOut, playedDay } from './parts/played-day.ts';
import { ruleTable } from './parts/rule-tables.ts';
import { roles, startingStocks } from './parts/setting-out.ts';
import type { Context, Sheet } from './parts/sheet.ts';
import { travelSteps } from './parts/steps.ts';
import { stockLabel } from './parts/stocks.ts';
import { BODY, GAP, STEP } from './parts/styles.ts';

function reference({ ruleset, locale }: Context): Block {
  return columns(
    [
      [1.05, ruleTable(paceTable(locale, ruleset))],
      [1, ruleTable(navigationTable(locale, ruleset))],
    ],
    GAP * 1.5,
  );
}

function lookUps({ ruleset, locale, say }: Context): Block {
  const pairs = (title: string, { rows }: RuleTable): Block => {
    const entries = rows.flatMap(({ cells: [label = '', text = ''] }, index) => [
      { text: `${index ? ' · ' : ' '}${label.replaceAll(' ', '\u00a0')}\u00a0`, color: MUTED },
      { text, bold: true },
    ]);
    return paragraph([{ text: `${title}\u00a0`, bold: true }, ...entries], { ...BODY, size: 8 });
  };
  return columns(
    [
      [1.05, pairs(say('modifiers'), modifierTable(locale, ruleset))],
      [1, pairs(say('deedDice'), deedDieTable(locale, ruleset))],
    ],
    GAP * 1.5,
  );
}

function logColumns({ ruleset, locale, say }: Context): FormGroup[] {
  const step = (number: number, key: 'pace' | 'encounters' | 'navigation' | 'forage' | 'watch'): string =>
    `${number}\u00a0${locale.t(`travel.step.${key}`)}`;
  const camp = {
    title: locale.t('travel.step.camp'),
    columns: [column('camp', locale.t('travel.column.qualifiers'), { width: 74, long: true })],
  };
  const stocks = STOCKS.map((stock) =>
    column(stock, stockLabel(locale, stock), { width: stock === 'water' ? 41 : 48 }),
  );
  return [
    { columns: [column('day', say('day'), { width: 22 })] },
    { title: step(1, 'pace'), columns: [column('pace', say('choice'), { width: 44 })] },
    {
      title: step(2, 'encounters'),
      columns: [
        column('road', say('road'), { width: 27, check: true }),
        column('night', say('night'), { width: 27, check: true }),
      ],
    },
    {
      title: step(3, 'navigation'),
      columns: [
        column('dc', locale.t('travel.column.dc'), { width: 22 }),
        column('roll', say('roll'), { width: 24 }),
        column('lost', say('lost'), { width: 24, check: true }),
        column('hexes', locale.t('travel.column.hexes'), { width: 26 }),
        column('covered', say('total'), { width: 27, tinted: true }),
      ],
    },
    {
      title: step(4, 'forage'),
      columns: [
        column('forage', say('rolls'), { width: 38 }),
        column('haul', `${say('haul')} (${unitSymbol('weight', locale.units)})`, { width: 50 }),
      ],
    },
    ...(ruleset.camp.enabled ? [camp] : []),
    { title: say('stocksLeft'), columns: stocks },
    {
      title: step(5, 'watch'),
      columns: [
        column('watch', say('firstWatch'), { width: 50 }),
        column('spotlight', `d${ruleset.travel.watch.shifts}`, { width: 18 }),
      ],
    },
    { columns: [{ id: 'notes', label: say('notes'), share: 1, align: 'left', long: true }] },
  ];
}

function logRows(context: Context): FormRow[] {
  const { ruleset, locale, party, journey, days, say } = context;
  const opener = (night: number): string | undefined => {
    // On a journey the tracker sets the watch, from who is there and who has had most turns.
    if (journey || !party?.characters.length) return undefined;
    return party.characters[watchRota(ruleset, party.characters.length, night).flat()[0] ?? -1]?.name;
  };
  return Array.from({ length: days }, (_, index) => {
    const number = index + 1;
    const played = journey?.days[index];
    const ahead = { watch: opener(number), ...(!index && beforeSettingOut(context)) };
    const values = played ? playedDay(context, played) : ahead;
    return {
      name: `day-${number}`,
      label: say('dayNumber', { number }),
      values: { day: printed(locale.number(number)), ...values },
    };
  });
}

/** Puts `above` over the table's head on every page, unless it would crowd out the rows. */
const underEachPage =
  (above: Block, rows: Block): Block =>
  (frame) => {
    const first = above(frame);
    const slices = spaced(rows, GAP)(frame);
    if (heightOf(first) > frame.height / 4) return [...first, ...slices];
    for (const slice of slices) {
      const { header } = slice;
      if (header)
        slice.header = (): Slice =>
          fuse([...above({ ...frame, parent: undefined }), { ...header(), spaceBefore: GAP }]);
    }
    return [...first, ...slices];
  };

export const travelLog: Sheet = {
  landscape: true,
  content(context) {
    const { locale, party, journey, say } = context;
    const top = masthead(compass, say('travel-log'), [
      [3, writeIn('party', say('party'), party?.name)],
      [3, writeIn('destination', say('destination'), journey?.destination)],
      [1.7, writeIn('distance', say('distance'), journey && locale.number(journey.distance))],
    ]);
    // Each step's width follows its length, so that all end together.
    const steps = travelSteps(context).map((step): [number, Block] => [
      step.rule.length + step.title.length * 5,
      stack([markedHeading(step.mark, step.title, 2, STEP), paragraph(step.rule, BODY)], 0.5),
    ]);
    return stack([
      top,
      roles(context),
      startingStocks(context),
      spaced(columns(steps, GAP * 1.25), GAP, 3),
      spaced(lookUps(context), 5, 5),
      underEachPage(reference(context), formTable(logColumns(context), logRows(context), 5)),
    ]);
  },
};
