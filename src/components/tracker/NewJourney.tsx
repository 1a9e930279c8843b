import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tooLarge } from '../../formats/file-limits.ts';
import { checkJourney, JOURNEY_BYTES, readJourney } from '../../formats/journey.ts';
import { failure, type Problem, type Result } from '../../formats/problem.ts';
import { headCount } from '../../i18n/describe.ts';
import { describeProblems } from '../../i18n/problems.ts';
import type { Journey } from '../../rules/journey/events.ts';
import { startJourney } from '../../rules/journey/log.ts';
import { LIMITS } from '../../rules/limits.ts';
import type { Party } from '../../rules/party.ts';
import { groupsOf } from '../../rules/supplies.ts';
import { book, boot, signpost } from '../../sheets/icons.ts';
import { Button } from '../kit/Button.tsx';
import { useWidget } from '../kit/context.ts';
import { FileButton } from '../kit/FileButton.tsx';
import { Notice } from '../kit/Notice.tsx';
import { NumberField } from '../kit/NumberField.tsx';
import { Panel } from '../kit/Panel.tsx';
import { TextField } from '../kit/TextField.tsx';
import { Form } from './Form.tsx';
import { Route } from './Route.tsx';

const SAMPLE_DISTANCE = 10;

interface Props {
  party: Party;
  partyHref: string | undefined;
  onJourney(journey: Journey): void;
}

async function readFile(file: File): Promise<Result<Journey>> {
  if (file.size > JOURNEY_BYTES) return failure(tooLarge(JOURNEY_BYTES, file.name));
  const { decodeText } = await import('../../formats/text.ts');
  return readJourney(decodeText(new Uint8Array(await file.arrayBuffer())), file.name);
}

export function NewJourney({ party, partyHref, onJourney }: Props): JSX.Element {
  const { locale, ruleset } = useWidget();
  const { t } = locale;
  const [destination, setDestination] = useState(t('tracker.sampleDestination'));
  const [distance, setDistance] = useState(SAMPLE_DISTANCE);
  const [problems, setProblems] = useState<Problem[]>([]);
  const take = (result: Result<Journey>): void =>
    result.ok ? onJourney(result.value) : setProblems(result.problems);
  const heads = groupsOf(ruleset, party).map(({ id, count }) => headCount(locale, ruleset, id, count));

  return (
    <Panel icon={signpost} title={t('tracker.new')}>
      <Form onSubmit={() => take(checkJourney(startJourney(ruleset, party, destination, distance)))}>
        <div class="pair roomy">
          <TextField label={t('tracker.destination')} value={destination} onChange={setDestination} />
          <NumberField
            label={t('journey.distance')}
            value={distance}
            range={LIMITS.hexes}
            step={1}
            onChange={setDistance}
          />
        </div>
        <Route distance={distance} hexes={0} days={[]} />
        <p>
          {t('tracker.with', { party: party.name ?? t('tracker.yourParty'), heads: locale.list(heads) })}{' '}
          {partyHref && <a href={partyHref}>{t('storage.edit')}</a>}
        </p>
        <div class="actions">
          <Button type="submit" look="primary" icon={boot}>
            {t('tracker.setOut')}
          </Button>
          <FileButton icon={book} onFile={(file) => readFile(file).then(take)}>
            {t('tracker.import')}
          </FileButton>
        </div>
      </Form>
      {problems.length > 0 && (
        <Notice tone="bad">
          <div>
            {describeProblems(locale, problems).map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        </Notice>
      )}
    </Panel>
  );
}
