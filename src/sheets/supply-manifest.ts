import { capitalize, creatureName, headCount } from '../i18n/describe.ts';
import { measureOf } from '../i18n/describe-day.ts';
import { creatureTable } from '../i18n/tables.ts';
import { toStored, unitSymbol } from '../i18n/units.ts';
import { campEffects } from '../rules/camp.ts';
import { eatMeal, type Stocks } from '../rules/meal.ts';
import { capacityOf, longestTrip, packFor, type Trip } from '../rules/packing.ts';
import { type Party, STOCKS } from '../rules/party.ts';
import { PERSON } from '../rules/ruleset.ts';
import { dailyDraw, dailyNeeds, daysLeft, groupsOf } from '../rules/supplies.ts';
import { mule, pack, pot, scales, sun } from './icons.ts';
import { columns, hanging, inset, stack } from './layout/blocks.ts';
import type { Block } from './layout/flow.ts';
import type { Cell } from './layout/table.ts';
import { text } from './layout/text.ts';
import {
  checkBox,
  type FormColumn,
  type FormRow,
  type FormValues,
  formTable,
  printed,
  writeIn,
} from './parts/blanks.ts';
import { fillPage, masthead, section } from './parts/headings.ts';
import type { Context, Sheet } from './parts/sheet.ts';
import { BODY, GAP } from './parts/styles.ts';

const BLANK_BEARERS = 8;
/** A larger herd gets one line, which holds for each of its animals. */
const MOST_LISTED = 200;

const column = (id: string, label: string, more?: Partial<FormColumn>): FormColumn => ({
  id,
  label,
  share: 1,
  ...more,
});
const stockColumns = ({ locale }: Context): FormColumn[] =>
  STOCKS.map((stock) => column(stock, locale.t(`rules.stock.${stock}`)));
const fixed = (content: string): Cell => ({ text: content, style: BODY });

/** Short tables side by side, read down and then across, in bands that a page can break between. */
function inBands(
  rows: FormRow[],
  across: number,
  deepest: number,
  tableOf: (rows: FormRow[]) => Block,
): Block {
  const bands: Block[] = [];
  for (let start = 0; start < rows.length; start += across * deepest) {
    const band = rows.slice(start, start + across * deepest);
    const depth = Math.ceil(band.length / across);
    const parts = Array.from({ length: across }, (_, index) =>
      band.slice(index * depth, (index + 1) * depth),
    );
    bands.push(
      columns(
        parts.map((part) => [1, part.length > 0 ? tableOf(part) : stack([])] as const),
        GAP * 1.5,
      ),
    );
  }
  return stack(bands, GAP);
}

function needsTable(context: Context): Block {
  const { ruleset, locale, party, say } = context;
  const totals = (group: Party): FormValues => {
    const needs = dailyNeeds(ruleset, group);
    const shown = (amount: number, measure: 'weight' | 'volume'): string =>
      amount ? locale.quantity(amount, measure) : '–';
    const { rations, feed, water } = needs;
    return {
      rations: shown(rations, 'weight'),
      feed: shown(feed, 'weight'),
      water: shown(water, 'volume'),
      capacity: shown(capacityOf(ruleset, group), 'weight'),
    };
  };
  const present = party && new Map(groupsOf(ruleset, party).map(({ id, count }) => [id, count]));
  const kinds = creatureTable(locale, ruleset).rows.filter(({ id }) => !present || present.has(id));
  const rows = kinds.map(({ id, cells: [label = '', food = '', water = '', carries = ''] }): FormRow => {
    const count = present?.get(id);
    const alone = id === PERSON ? { followers: count ?? 0 } : { animals: { [id]: count ?? 0 } };
    const known =
      party && count
        ? { heads: locale.number(count), ...totals({ scoring: party.scoring, characters: [], ...alone }) }
        : {};
    const values = {
      kind: printed(label),
      'each-food': fixed(food),
      'each-water': fixed(water),
      carries: fixed(carries),
      ...known,
    };
    return { name: `needs-${id}`, label, values };
  });
  const label = say('total');
  const total = {
    kind: printed([{ text: label, bold: true }]),
    heads: '',
    'each-food': '',
    'each-water': '',
    carries: '',
    ...(party && totals(party)),
  };
  const each = [
    column('each-food', locale.t('travel.column.food')),
    column('each-water', locale.t('travel.column.water')),
    column('carries', locale.t('travel.column.carries')),
  ];
  return formTable(
    [
      {
        columns: [
          column('kind', say('who'), { share: 1.4, align: 'left' }),
          column('heads', say('heads'), { share: 0.8 }),
        ],
      },
      { title: say('each'), columns: each },
      { title: say('all'), columns: [...stockColumns(context), column('capacity', say('capacity'))] },
    ],
    [...rows, { name: 'total', label, values: total }],
  );
}

function packing({ ruleset, locale, party, say }: Context, trip: Trip | undefined): Block {
  const weight = (pounds: number): string => locale.quantity(pounds, 'weight');
  const inDays = (count: number | null | undefined): string | undefined =>
    count === undefined ? undefined : count === null ? say('endless') : locale.t('rules.days', { count });
  const rows = STOCKS.map((stock): FormRow => {
    const label = locale.t(`rules.stock.${stock}`);
    const shown = (amount?: number): string | undefined =>
      amount === undefined ? undefined : locale.quantity(amount, measureOf(stock));
    const known = party &&
      trip && {
        daily: shown(dailyDraw(dailyNeeds(ruleset, party), stock)),
        pack: shown(stock === 'water' ? trip.waterGallons : trip[stock]),
        weight: weight(trip[stock]),
        held: shown(party.stock?.[stock]),
        left: inDays(daysLeft(ruleset, party)[stock]),
      };
    return { name: `pack-${stock}`, label, values: { stock: printed(label), ...known } };
  });
  const total = {
    stock: printed([{ text: say('total'), bold: true }]),
    daily: '',
    pack: '',
    held: '',
    left: '',
    weight: trip && weight(trip.total),
  };
  const table = formTable(
    [
      { columns: [column('stock', say('stock'), { align: 'left', share: 0.8 })] },
      {
        columns: [
          column('daily', say('dailyUse')),
          column('pack', say('forTrip'), { tinted: true }),
          column('weight', say('weight')),
        ],
      },
      { columns: [column('held', say('inStock')), column('left', say('daysLeft'))] },
    ],
    [...rows, { name: 'pack-total', label: say('total'), values: total }],
  );
  const spare = trip?.spare;
  const facts = stack([
    writeIn('source', say('source'), party && locale.quantity(party.waterPerDay ?? 0, 'volume')),
    writeIn('reserve', say('reserve'), party && locale.quantity(party.waterReserve ?? 0, 'volume')),
    writeIn(
      'spare',
      say(spare && spare < 0 ? 'overload' : 'spare'),
      spare === undefined ? undefined : spare === null ? '–' : weight(Math.abs(spare)),
    ),
    writeIn(
      'longest-trip',
      say('longestTrip'),
      party && (inDays(longestTrip(ruleset, party) ?? undefined) ?? '–'),
    ),
  ]);
  return columns(
    [
      [2.2, table],
      [1, inset(facts, { top: 11.6 })],
    ],
    GAP * 2,
  );
}

function loads({ ruleset, locale, say }: Context, trip: Trip | undefined): Block {
  const amount = (pounds: number): string => locale.amount(pounds, 'weight');
  const known = trip?.loads.flatMap(({ id, count, food, water, total, spare }): FormValues[] => {
    const values = {
      food: amount(food),
      water: amount(water),
      load: amount(total),
      spare: spare === null ? '–' : amount(spare),
    };
    if (count > MOST_LISTED || id === PERSON)
      return [{ ...values, bearer: say('eachOf', { heads: headCount(locale, ruleset, id, count) }) }];
    const name = capitalize(creatureName(locale, ruleset, id));
    return Array.from({ length: count }, (_, index) => ({ ...values, bearer: `${name} ${index + 1}` }));
  });
  const rows = (known?.length ? known : Array.from({ length: BLANK_BEARERS }, (): FormValues => ({}))).map(
    (values, index) => ({
      name: `bearer-${index + 1}`,
      label: `${say('bearer')} ${index + 1}`,
      values,
    }),
  );
  const groups = [
    { columns: [column('bearer', say('bearer'), { share: 2, align: 'left' })] },
    {
      columns: [
        column('food', locale.t('travel.column.food'), { share: 1.1 }),
        column('water', locale.t('travel.column.water')),
      ],
    },
    { columns: [column('load', say('load'), { tinted: true }), column('spare', say('spareShort'))] },
  ];
  return inBands(rows, 2, 5, (part) => formTable(groups, part));
}

function dayByDay(context: Context, trip: Trip | undefined): Block {
  const { ruleset, locale, party, days, say } = context;
  const needs = party && dailyNeeds(ruleset, party);
  const plainCamp = campEffects(ruleset, []);
  let left: Stocks = {
    ...(trip && { rations: trip.rations, feed: trip.feed, water: trip.waterGallons }),
    ...party?.stock,
  };
  const rows = Array.from({ length: days }, (_, index): FormRow => {
    const [name, label] = [`day-${index + 1}`, say('dayNumber', { number: index + 1 })];
    const number = text(locale.number(index + 1), { ...BODY, align: 'right' });
    const values: FormValues = {
      day: { heads: true, block: hanging(checkBox(`${name}-done`, label), 10, number) },
    };
    if (needs) {
      const meal = eatMeal(needs, left, plainCamp);

      left = meal.stock;
      for (const stock of STOCKS) {
        const amount = left[stock];
        if (amount !== undefined) values[stock] = locale.amount(amount, measureOf(stock));
      }
      // Once a stock has fallen short, its column is left for what the party finds.
      for (const stock of meal.short) {
        values[stock] = { text: [{ text: say('short'), face: 'sansBold' }] };
        delete left[stock];
      }
    }
    return { name, label, values };
  });
  const stocks = stockColumns(context).map((entry, index) => ({
    ...entry,
    label: `${entry.label} ${unitSymbol(measureOf(STOCKS[index] ?? 'feed'), locale.units)}`,
  }));
  const groups = [
    { columns: [{ id: 'day', label: say('day'), width: days > 999 ? 35 : 28 }] },
    { columns: stocks },
  ];
  return inBands(rows, 3, 10, (part) => formTable(groups, part, 5));
}

export const supplyManifest: Sheet = {
  content(context) {
    const { ruleset, locale, party, days, say } = context;
    const trip = party && packFor(ruleset, party, days);
    const measure = toStored(1, 'volume', locale.units);
    const packRule = say('packRule', {
      volume: locale.quantity(measure, 'volume'),
      weight: locale.quantity(measure * ruleset.supplies.gallonWeight, 'weight'),
    });
    const loadRule = say(trip?.spare === null ? 'peopleCarry' : 'loadRule', {
      unit: unitSymbol('weight', locale.units),
    });
    const sections = [
      masthead(mule, say('supply-manifest'), [
        [3.5, writeIn('party', say('party'), party?.name)],
        [1, writeIn('days', say('days'), party && locale.number(days))],
      ]),
      section(pot, say('dailyNeeds'), undefined, needsTable(context)),
      section(pack, say('toPack'), packRule, packing(context, trip)),
      section(scales, say('loads'), loadRule, loads(context, trip)),
      section(sun, say('dayByDay'), say(party ? 'tickRuleFilled' : 'tickRule'), dayByDay(context, trip)),
    ];
    return fillPage(context, sections);
  },
};
