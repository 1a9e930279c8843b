// Turns the default ruleset and the sample party into a module, so that browsers need no YAML parser.
import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';

const fromRoot = (path: string): URL => new URL(`../${path}`, import.meta.url);
const asJson = (path: string): string => JSON.stringify(parse(readFileSync(fromRoot(path), 'utf8')));

writeFileSync(
  fromRoot('src/rules/defaults.generated.ts'),
  `import type { Party } from './party.ts';
import type { Ruleset } from './ruleset.ts';

export const defaultRuleset: Ruleset = ${asJson('src/content/ruleset.yaml')};

export const sampleParty: Party = ${asJson('samples/caravan.yaml')};
`,
);
