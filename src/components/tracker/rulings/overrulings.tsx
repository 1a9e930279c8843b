import type { JSX } from 'preact';
import { capitalize } from '../../../i18n/describe.ts';
import type { Locale } from '../../../i18n/locale.ts';
import { qualifierCount } from '../../../rules/camp.ts';
import type { CharacterId, JourneyEvent, Overruling } from '../../../rules/journey/events.ts';
import { canOverrule } from '../../../rules/journey/referee.ts';
import type { JourneyState, Person } from '../../../rules/journey/state.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { Choice, Select } from '../../kit/Choice.tsx';
import { NumberField } from '../../kit/NumberField.tsx';
import { type Kind, kindOf, type Of } from './RulingForm.tsx';

/** The ways to overrule one step of the latest day. Each starts from another result than the one that stands. */
export function overrulingsFor({ t }: Locale, state: JourneyState, step: JourneyEvent['type']): Kind[] {
  const { ruleset, today } = state;
  const either = (
    label: string,
    value: boolean,
    words: [string, string],
    onChange: (value: boolean) => void,
  ): JSX.Element => (
    <Choice
      label={label}
      value={value}
      options={words.map((word, index) => [!index, capitalize(word)])}
      onChange={onChange}
    />
  );
  const verdict = (
    { success }: { success: boolean },
    change: (to: { success: boolean }) => void,
  ): JSX.Element =>
    either(t('tracker.result'), success, [t('journey.success'), t('journey.failure')], (to) =>
      change({ success: to }),
    );
  const whose = (
    results: { by: Person }[] = [],
    who: CharacterId,
    change: (to: { who: CharacterId }) => void,
  ): JSX.Element => (
    <Select
      label={t('tracker.who')}
      value={who}
      options={results.map(({ by }) => [by.id, by.name])}
      onChange={(to) => change({ who: to })}
    />
  );
  const counting = (from: number, to: number): [number, string][] =>
    Array.from({ length: to - from + 1 }, (_, index) => [from + index, `${from + index}`]);
  const encounter = (time: 'day' | 'night', happens: boolean): Kind =>
    kindOf<Of<'overruleEncounter'>>(
      { type: 'overruleEncounter', time, happens },
      (ruling, change) =>
        either(t(`journey.ruled.${time}`), ruling.happens, [t('travel.yes'), t('travel.no')], (to) =>
          change({ happens: to }),
        ),
      time,
    );

  const kinds: Partial<Record<typeof step, () => Kind[]>> = {
    // The night's form must not hint at what was rolled.
    encounters: () => [
      encounter('day', !today?.encounters?.day),
      ...(today?.watch ? [] : [encounter('night', true)]),
    ],
    navigation: () => [
      kindOf<Of<'overruleNavigation'>>(
        { type: 'overruleNavigation', success: !today?.navigation?.check.success },
        verdict,
      ),
    ],
    forage: () => [
      kindOf<Of<'overruleForage'>>(
        { type: 'overruleForage', who: today?.forage?.[0]?.by.id ?? 0, feeds: 1 },
        (ruling, change) => (
          <div class="pair">
            {whose(today?.forage, ruling.who, change)}
            <NumberField
              label={t('tracker.feedsHowMany')}
              range={LIMITS.heads}
              step={1}
              value={ruling.feeds}
              onChange={(feeds) => change({ feeds })}
            />
          </div>
        ),
      ),
    ],
    camp: () => [
      kindOf<Of<'overruleCamp'>>(
        { type: 'overruleCamp', earned: today?.camp?.earned ?? 0 },
        (ruling, change) => (
          <Choice
            label={t('journey.step.qualifiers')}
            value={ruling.earned}
            options={counting(0, qualifierCount(ruleset))}
            onChange={(earned) => change({ earned })}
          />
        ),
      ),
    ],
    tasks: () => [
      kindOf<Of<'overruleTask'>>(
        { type: 'overruleTask', who: today?.tasks?.[0]?.by.id ?? 0, success: true },
        (ruling, change) => [whose(today?.tasks, ruling.who, change), verdict(ruling, change)],
      ),
    ],
    watch: () => [
      encounter('night', today?.watch?.encounter !== 'happens'),
      kindOf<Of<'overruleSpotlight'>>(
        { type: 'overruleSpotlight', shift: today?.watch?.spotlight ?? 1 },
        (ruling, change) => (
          <Choice
            label={t('tracker.die.spotlight')}
            value={ruling.shift}
            options={counting(1, ruleset.travel.watch.shifts)}
            onChange={(shift) => change({ shift })}
          />
        ),
      ),
    ],
  };
  return kinds[step]?.().filter(({ first }) => canOverrule(state, first as Overruling)) ?? [];
}
