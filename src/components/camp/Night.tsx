import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { describeRecovery } from '../../i18n/describe-camp.ts';
import { campEffects, rollCamp } from '../../rules/camp.ts';
import { feed } from '../../rules/dice.ts';
import { morningOf } from '../../rules/morning.ts';
import { type Party, withCharacter } from '../../rules/party.ts';
import { campfire, d20, mallet, sun, tent } from '../../sheets/icons.ts';
import { Button } from '../kit/Button.tsx';
import { type PartyProps, useResult, useWidget } from '../kit/context.ts';
import type { Faces } from '../kit/DiceEntry.tsx';
import { Memo } from '../kit/Memo.tsx';
import { Panel } from '../kit/Panel.tsx';
import { CampOdds } from './CampOdds.tsx';
import { CampWhy } from './CampWhy.tsx';
import { GroupCheck } from './GroupCheck.tsx';
import { Mornings } from './Mornings.tsx';
import { QualifierPicker } from './QualifierPicker.tsx';
import { TaskList } from './TaskList.tsx';
import { planResult, type TaskPlans } from './task-plans.ts';

interface Choices {
  faces: Faces;
  skipsCheck?: boolean;
  picked: string[];
  plans: TaskPlans;
  /** The party as it went to sleep, once its morning has been applied. */
  asleep?: Party | undefined;
}

const DUSK: Choices = { faces: [], picked: [], plans: [] };

/** One night, from the odds at dusk to the morning. Each step appears when the one before allows it. */
export function Night(props: PartyProps & { chances: number[] }): JSX.Element {
  const { locale, ruleset } = useWidget();
  const { t } = locale;
  const { chances, onParty } = props;
  const [night, setNight] = useState(DUSK);
  const change = (changed: Partial<Choices>): void => setNight((now) => ({ ...now, ...changed }));
  const { faces, plans, asleep } = night;
  const party = asleep ?? props.party;

  const fed = feed((roll) => rollCamp(ruleset, party, roll), faces);
  const result = fed.done ? fed.value : undefined;
  const earned = night.skipsCheck ? 0 : result?.qualifiers;
  const chosen = night.picked.slice(0, earned ?? 0);
  const effects = campEffects(ruleset, chosen);
  const tasks = plans.map((plan, who) => planResult(ruleset, party, who, plan));
  const isWaiting = effects.allowsTasks && plans.some((plan, who) => plan && !tasks[who]);
  const mornings = useMemo(
    () =>
      earned === undefined
        ? []
        : party.characters.map((_, who) => morningOf(ruleset, party, who, effects, tasks[who])),
    [party, plans, earned === undefined, chosen.join()],
  );
  const awake = { ...party, characters: mornings.map(({ character }) => character) };

  const summary = earned === undefined ? '' : t('rules.qualifiers', { count: earned });
  useResult(
    asleep
      ? t('camp.applied')
      : `${summary} ${result ? t('camp.successes', { count: result.successes }) : ''}`,
    {
      chances,
      qualifiers: earned ?? null,
      chosen,
      mornings,
    },
  );

  return (
    <>
      <Panel icon={campfire} title={t('camp.odds')}>
        <CampOdds chances={chances} earned={earned} />
      </Panel>
      <fieldset disabled={!!asleep}>
        <Panel icon={d20} title={t('camp.check')}>
          <small>{t('camp.howTo')}</small>
          <GroupCheck party={party} faces={faces} onFaces={(to) => change({ faces: to, skipsCheck: false })}>
            <Button
              look="quiet"
              onClick={() => setNight(earned === undefined ? { ...DUSK, skipsCheck: true } : DUSK)}
            >
              {t(earned === undefined ? 'camp.skip' : 'camp.clear')}
            </Button>
          </GroupCheck>
          {result && <CampWhy result={result} />}
        </Panel>
        {!!earned && (
          <Panel icon={tent} title={t('camp.qualifiers')}>
            <QualifierPicker earned={earned} chosen={chosen} onChosen={(picked) => change({ picked })} />
          </Panel>
        )}
        {effects.allowsTasks && (
          <Panel icon={mallet} title={t('camp.tasks')}>
            <Memo on={[party, plans]}>
              {() => (
                <TaskList
                  party={party}
                  plans={plans}
                  onPlans={(to) => change({ plans: to })}
                  onScore={(who, score, value) => onParty(withCharacter(party, who, { [score]: value }))}
                />
              )}
            </Memo>
          </Panel>
        )}
      </fieldset>
      {earned !== undefined && (
        <Panel icon={sun} title={t('camp.morning')}>
          <p class="verdict">{describeRecovery(locale, ruleset, effects.recovery)}</p>
          <Memo on={[mornings]}>{() => <Mornings mornings={mornings} />}</Memo>
          <div class="row">
            <Button
              look={asleep ? undefined : 'primary'}
              // Undoing would also undo whatever has been done to the party since.
              disabled={asleep ? JSON.stringify(awake) !== JSON.stringify(props.party) : isWaiting}
              // The second click of a double click must not undo the first.
              onClick={({ detail }) =>
                detail < 2 &&
                onParty(asleep ?? awake) !== false &&
                change({ asleep: asleep ? undefined : party })
              }
            >
              {t(asleep ? 'fields.undo' : 'camp.apply')}
            </Button>
            {asleep && (
              <Button look="primary" onClick={({ detail }) => detail < 2 && setNight(DUSK)}>
                {t('camp.next')}
              </Button>
            )}
            <small>{t(asleep ? 'camp.applied' : isWaiting ? 'camp.waiting' : 'camp.applyHint')}</small>
          </div>
        </Panel>
      )}
    </>
  );
}
