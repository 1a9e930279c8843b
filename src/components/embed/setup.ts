// From an element's attributes to what its widget needs, or to what is wrong with them.
import { FILE_LIMITS } from '../../formats/file-limits.ts';
import { parseNumber } from '../../formats/number.ts';
import { createLocale } from '../../i18n/locale.ts';
import { UNITS, type Units } from '../../i18n/units.ts';
import { LIMITS } from '../../rules/limits.ts';
import type { Party } from '../../rules/party.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { partyFault } from '../kit/party-check.ts';
import { attempt } from '../store/attempt.ts';
import type { StoredDocument } from '../store/document.ts';
import { type Attributes, THEMES, type Theme } from './names.ts';
import type { ProblemWords, Reader, Request } from './parts.ts';

/** `memory.js`. */
export type Remember = (ruleset: Ruleset, name: string) => StoredDocument<Party>;

export interface Setup {
  units: Units;
  theme: Theme;
  hexes: number | undefined;
  days: number | undefined;
  /** Absent when `rules` or `party` is wrong: figures for other ones would mislead. */
  table: { ruleset: Ruleset; party: Party; memory: StoredDocument<Party> | undefined } | undefined;
  faults: string[];
}

/** House rules may remove an animal that the sample party has. */
const withKnownAnimals = ({ supplies }: Ruleset, party: Party): Party => ({
  ...party,
  animals: Object.fromEntries(Object.entries(party.animals ?? {}).filter(([id]) => id in supplies.creatures)),
});

export async function setUp({ attributes, edition, languages, load }: Request): Promise<Setup> {
  const { lang, words } = edition;
  const { t, list } = createLocale(lang, edition.units, words);
  const faults: string[] = [];
  function refuse(name: keyof Attributes, ...reasons: string[]): undefined {
    faults.push(...reasons.map((reason) => t('embed.attribute', { name, reason })));
  }

  function choice<T extends string>(name: 'units' | 'theme', known: readonly T[]): T | undefined {
    const typed = attributes[name]?.toLowerCase();
    if (typed === undefined) return undefined;
    return (
      known.find((each) => each === typed) ??
      refuse(name, t('embed.oneOf', { known: list(known, 'disjunction') }))
    );
  }

  function number(name: 'hexes' | 'days'): number | undefined {
    const typed = attributes[name];
    if (typed === undefined) return undefined;
    const { min, max } = LIMITS[name];
    const parsed = parseNumber(typed, undefined, LIMITS[name]);
    return parsed.ok ? parsed.value : refuse(name, t('embed.range', { min, max }));
  }

  const parsed = (text: string): unknown =>
    text.length > FILE_LIMITS.bytes ? undefined : attempt(() => JSON.parse(text));

  async function read<Name extends 'party' | 'rules'>(
    name: Name,
    ruleset: Ruleset,
    text: string,
  ): Promise<unknown> {
    const reader = await load<Reader>(parsed(text) ? 'checks' : 'readers').catch(() => undefined);
    if (!reader) return refuse(name, t('embed.notLoaded'));
    const result = reader[name](ruleset, text);
    if (result.ok) return result.value;
    const problemWords = await load<ProblemWords>(`${lang}/problems`).catch(() => ({}));
    return refuse(name, ...reader.describe(createLocale(lang, edition.units, problemWords), result.problems));
  }

  async function table(): Promise<Setup['table']> {
    const { rules, party: text, remember } = attributes;
    const ruleset = rules ? ((await read('rules', edition.ruleset, rules)) as Ruleset) : edition.ruleset;
    if (!ruleset) return undefined;
    // A party written as the embed page writes it needs no reader, which would double the download.
    let party = text ? parsed(text) : withKnownAnimals(ruleset, edition.party);
    if (text && partyFault(ruleset, party) !== undefined) party = await read('party', ruleset, text);
    if (!party) return undefined;
    const open =
      remember && (await load<Remember>('memory').catch(() => refuse('remember', t('embed.notLoaded'))));
    return { ruleset, party: party as Party, memory: open ? open(ruleset, remember) : undefined };
  }

  if (attributes.lang && attributes.lang.toLowerCase().split(/[-_]/)[0] !== lang.split('-')[0])
    refuse('lang', t('embed.oneOf', { known: list(languages, 'disjunction') }));
  return {
    units: choice('units', UNITS) ?? edition.units,
    theme: choice('theme', THEMES) ?? 'auto',
    hexes: number('hexes'),
    days: number('days'),
    table: await table(),
    faults,
  };
}
