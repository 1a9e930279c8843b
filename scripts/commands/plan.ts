import { planOf } from '../../src/formats/plan.ts';
import { describeRuleError } from '../../src/i18n/describe.ts';
import { RuleError } from '../../src/rules/error.ts';
import { LIMITS } from '../../src/rules/limits.ts';
import { numberOption, parseOptions } from './options.ts';
import { planSections } from './plan-text.ts';
import { readTable, tableHelp, tableOptions } from './table.ts';

export const help = `Usage: bivouac plan --party FILE [OPTIONS]

Works out a party's odds at camp, how long its supplies last, and what to pack.

${tableHelp}
  --days N          Also show what to pack for this many days, and each animal's load
  --json            Print JSON for scripts: unrounded, in pounds and gallons`;

const options = { ...tableOptions, days: { type: 'string' }, json: { type: 'boolean' } } as const;

export async function run(args: string[]): Promise<void> {
  const { values } = parseOptions(args, options);
  const { locale, ruleset, party } = await readTable(values);
  if (!party) throw new Error(locale.t('command.askParty'));
  const days = numberOption(locale, 'days', values.days, LIMITS.days);
  try {
    const plan = planOf(ruleset, party, days);
    if (values.json) console.log(JSON.stringify(plan, null, 2));
    else console.log(planSections({ locale, ruleset, party }, plan).join('\n\n'));
  } catch (error) {
    throw error instanceof RuleError ? new Error(describeRuleError(locale, error)) : error;
  }
}
