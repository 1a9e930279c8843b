import type { Locale } from '../i18n/locale.ts';
import { isWithin, LIMITS } from '../rules/limits.ts';
import type { Party } from '../rules/party.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import { campSheet } from './camp-sheet.ts';
import type { Fonts } from './fonts/fonts.ts';
import { hexMap } from './hex-map.ts';
import { columns, inset } from './layout/blocks.ts';
import type { Page } from './layout/boxes.ts';
import { type Block, heightOf } from './layout/flow.ts';
import { frameOf, paginate } from './layout/paginate.ts';
import { text } from './layout/text.ts';
import { PAPER_SIZES } from './layout/theme.ts';
import { DEFAULT_DAYS, hasBlanks, PAPERS, type Paper, SHEET_NAMES, type SheetName } from './names.ts';
import { paintPdf } from './paint/pdf.ts';
import type { Context, Sheet } from './parts/sheet.ts';
import { GAP, MARGIN, SMALL } from './parts/styles.ts';
import { quickReference } from './quick-reference.ts';
import { supplyManifest } from './supply-manifest.ts';
import { travelLog } from './travel-log.ts';
import { missingWarnings } from './warnings.ts';

const SHEETS: Record<SheetName, Sheet> = {
  'camp-sheet': campSheet,
  'travel-log': travelLog,
  'supply-manifest': supplyManifest,
  'quick-reference': quickReference,
  'hex-map': hexMap,
};

export interface SheetOptions {
  ruleset: Ruleset;
  /** Language and units, with the `sheets`, `rules` and `travel` areas of words. */
  locale: Locale;
  paper: Paper;
  fonts: Fonts;
  /** Fills in names, targets, needs, loads and the watch. */
  party?: Party | undefined;
  /** The rows of the travel log, and the trip that the manifest packs for. */
  days?: number | undefined;
  /** Makes a field of whatever is left blank. */
  fillable?: boolean | undefined;
}

export interface SheetLayout {
  title: string;
  pages: Page[];
  /** In the locale's language: which characters of which names no font has. */
  warnings: string[];
}

export interface FinishedSheet extends SheetLayout {
  bytes: Uint8Array<ArrayBuffer>;
}

function footer({ say }: Context, page: number, count: number): Block {
  const imprint = [
    { text: 'Bivouac', face: 'serifBold' as const },
    count > 1 ? `\n${say('page', { page, count })}` : '',
  ];
  const parts = [
    [7, text(say('credits'), SMALL)],
    [1, text(imprint, { ...SMALL, align: 'right' })],
  ] as const;
  return inset(columns(parts, GAP), { top: 5 });
}

/** A sheet's pages, without the PDF: enough for a preview. */
export function layOutSheet(name: SheetName, options: SheetOptions): SheetLayout {
  const { ruleset, locale, paper, fonts, party, days = DEFAULT_DAYS, fillable = false } = options;
  if (!SHEET_NAMES.includes(name)) throw new RangeError(`The sheets are ${SHEET_NAMES.join(', ')}.`);
  if (!PAPERS.includes(paper)) throw new RangeError(`The papers are ${PAPERS.join(', ')}.`);
  if (!isWithin(days, LIMITS.days))
    throw new RangeError(`Days are a whole number from 1 to ${LIMITS.days.max}.`);

  const context: Context = {
    ruleset,
    locale,
    party,
    days,
    say: (key, values) => locale.t(`sheets.${key}`, values),
  };
  const sheet = SHEETS[name];
  const { width, height } = PAPER_SIZES[paper];
  const size = sheet.landscape ? { width: height, height: width } : { width, height };
  const margins = { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN };
  const setup = { size, margins, fonts, fillable };
  margins.bottom += heightOf(footer(context, 1, 2)(frameOf(setup)));
  const { pages, missing } = paginate(sheet.content(context), {
    ...setup,
    footer: (page, count) => footer(context, page, count),
  });

  const names = [party?.name ?? '', ...(party?.characters ?? []).map((character) => character.name)];
  const title = [context.say(name), hasBlanks(name) && party?.name].filter(Boolean).join(' – ');
  return { title, pages, warnings: missingWarnings(locale, missing, names) };
}

/** A finished PDF. The same options give the same bytes, in Node and in browsers. */
export async function makeSheet(name: SheetName, options: SheetOptions): Promise<FinishedSheet> {
  const layout = layOutSheet(name, options);
  return { ...layout, bytes: await paintPdf({ ...layout, lang: options.locale.lang, fonts: options.fonts }) };
}
