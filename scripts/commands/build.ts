import { join } from 'node:path';
import { localeFor } from '../../src/i18n/catalog.ts';
import { sum } from '../../src/rules/arithmetic.ts';
import { buildSite } from '../../src/site/build.ts';
import { shownPath } from '../../src/site/report.ts';
import { steps } from '../../src/site/steps/index.ts';
import { choiceOption, parseOptions } from './options.ts';

const optionalSteps = steps.map(({ name }) => name).filter((name) => name !== 'assets' && name !== 'pages');

export const help = `Usage: bivouac build [DIR] [OPTIONS]

Builds the site in DIR (by default, this folder) into static files for any host.

  --out DIR       Where to write; by default, dist in the site's folder. Only an earlier build is replaced
  --base /path/   The path that the site is served under; by default, that of its address
  --skip STEPS    Steps to leave out, with commas between: ${optionalSteps.join(', ')}`;

const options = { out: { type: 'string' }, base: { type: 'string' }, skip: { type: 'string' } } as const;

const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(2)} s`;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseOptions(args, options, 1);
  const [folder = '.'] = positionals;
  const { out = join(folder, 'dist'), base } = values;
  const english = localeFor('en');
  const skip = values.skip
    ?.split(',')
    .flatMap((name) => choiceOption(english, 'skip', name, optionalSteps) ?? []);

  const { pages, written, site } = await buildSite({
    folder,
    out,
    base,
    skip,
    warn: console.error,
    onStep: (name, milliseconds) => console.error(`  ${name.padEnd(10)}${seconds(milliseconds).padStart(8)}`),
  });
  const pdfs = [...written.keys()].filter((path) => path.endsWith('.pdf')).length;
  const counted = (count: number, noun: string): string =>
    `${english.number(count)} ${noun}${count === 1 ? '' : 's'}`;
  const megabytes = english.number(sum([...written.values()]) / 1e6, 1);
  console.log(
    `Built ${counted(pages.length, 'page')} (${site.data.languages.join(', ')}) and ${counted(pdfs, 'PDF')}, ` +
      `${megabytes} MB, into ${shownPath(out)} in ${seconds(performance.now())}.`,
  );
}
