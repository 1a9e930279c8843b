// The options that say what is on the table: whose party, which rules, in what language and units.
import { existsSync } from 'node:fs';
import type { Result } from '../../src/formats/problem.ts';
import { builtInWords, localeFor } from '../../src/i18n/catalog.ts';
import type { Locale } from '../../src/i18n/locale.ts';
import { describeProblems } from '../../src/i18n/problems.ts';
import { UNITS } from '../../src/i18n/units.ts';
import { defaultRuleset } from '../../src/rules/defaults.generated.ts';
import { type Party, SCORINGS } from '../../src/rules/party.ts';
import type { Ruleset } from '../../src/rules/ruleset.ts';
import { listFiles } from '../../src/site/files.ts';
import { readText } from '../../src/site/read-text.ts';
import { choiceOption, refusal } from './options.ts';

export const tableOptions = {
  party: { type: 'string' },
  rules: { type: 'string' },
  scoring: { type: 'string' },
  lang: { type: 'string' },
  units: { type: 'string' },
} as const;

export const tableHelp = `  --party FILE      A party file (YAML or JSON) or a roster (CSV or TSV); - reads standard input
  --scoring WAY     For a roster: high-is-good (18 is the best score) or low-is-good (3 is)
  --rules FILE      House rules, holding only what differs
  --lang LANG       en (the default), fr, or one that the site in this folder has words for
  --units UNITS     imperial or metric; by default, imperial in English and metric in French`;

type TableValues = { [Name in keyof typeof tableOptions]?: string };

export interface Table {
  locale: Locale;
  ruleset: Ruleset;
  party?: Party;
}

/** In a site's folder, its words count too, and may add a language. */
async function readLocale(values: TableValues): Promise<Locale> {
  const english = localeFor('en');
  const added = (existsSync('bivouac.yaml') ? listFiles('words') : []).flatMap(
    (file) => /^[a-z]{2,3}(-[A-Z]\w+)*(?=\.yaml$)/.exec(file)?.[0] ?? [],
  );
  const lang =
    choiceOption(english, 'lang', values.lang, [...new Set([...Object.keys(builtInWords), ...added])]) ??
    'en';
  const own = added.includes(lang)
    ? await (await import('../../src/site/words.ts')).readWords('.', lang)
    : undefined;
  if (own?.ok === false) throw refusal(english, own.problems);
  const locale = localeFor(lang, undefined, own?.value);
  return values.units === undefined
    ? locale
    : localeFor(lang, choiceOption(locale, 'units', values.units, UNITS), own?.value);
}

/** Reads the files that the options name. What a roster left out is listed on standard error. */
export async function readTable(values: TableValues): Promise<Table> {
  const locale = await readLocale(values);
  const scoring = choiceOption(locale, 'scoring', values.scoring, SCORINGS);
  const accept = <Value>(result: Result<Value>): Value => {
    if (result.ok) return result.value;
    throw refusal(
      locale,
      result.problems.map((problem) =>
        problem.code === 'askScoring' ? { ...problem, code: 'command.askScoring' } : problem,
      ),
    );
  };

  // The readers are loaded only when there is a file, which keeps a blank sheet quick.
  let ruleset = defaultRuleset;
  if (values.rules !== undefined) {
    const { readHouseRules } = await import('../../src/formats/files.ts');
    ruleset = accept(readHouseRules(ruleset, accept(await readText(values.rules)), values.rules));
  }
  if (values.party === undefined) return { locale, ruleset };
  const { importParty } = await import('../../src/formats/import-party.ts');
  const imported = importParty(ruleset, accept(await readText(values.party)), {
    file: values.party,
    scoring,
  });
  for (const note of describeProblems(locale, imported.ok ? imported.notes : [])) console.error(note);
  return { locale, ruleset, party: accept(imported) };
}
