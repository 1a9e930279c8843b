// Laying results out in a terminal.
import { styleText } from 'node:util';
import type { Locale } from '../../src/i18n/locale.ts';

const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

/** Bold on a terminal, plain in a pipe. */
export const heading = (text: string): string => styleText('bold', text, { stream: process.stdout });

/** A chance that always has one decimal, so that a column of them lines up. */
export const percent = (locale: Locale, chance: number): string =>
  locale
    .chance(chance, 1)
    .replace(/^\d+(?=\s?%)/, (whole) =>
      Number(whole).toLocaleString(locale.lang, { minimumFractionDigits: 1 }),
    );

/** A bar for a share from 0 to 1. */
export function bar(share: number, width = 24): string {
  const eighths = Math.round(share * width * 8);
  return '█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}

/** Indented rows in columns. `align` has an "l" or an "r" for each column. */
export function columns(rows: string[][], align: string): string[] {
  const widths = [...align].map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  const pad = (cell: string, at: number): string =>
    align[at] === 'r' ? cell.padStart(widths[at] ?? 0) : cell.padEnd(widths[at] ?? 0);
  return rows.map((row) => `  ${row.map(pad).join('   ')}`.trimEnd());
}

/** A heading over paragraphs, each a list of lines. Empty paragraphs are dropped. */
export function section(title: string, ...paragraphs: string[][]): string {
  const filled = paragraphs.filter((lines) => lines.length).map((lines) => lines.join('\n'));
  return `${heading(title)}\n${filled.join('\n\n')}`;
}

export const sentences = (...lines: (string | false | undefined)[]): string[] =>
  lines.flatMap((line) => (line ? `  ${line}` : []));
