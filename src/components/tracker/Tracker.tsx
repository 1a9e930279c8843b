import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PartyProps } from '../kit/context.ts';
import { SiteWidget } from '../store/SiteWidget.tsx';
import type { WidgetProps } from '../widget-props.ts';
import { JourneyList } from './JourneyList.tsx';
import { NewJourney } from './NewJourney.tsx';
import { OpenJourney } from './OpenJourney.tsx';
import { addJourney, useJourney, useShelf } from './shelf.ts';

function Journeys({ base, partyHref, paper, party, onParty }: WidgetProps & PartyProps): JSX.Element {
  const shelf = useShelf(base);
  const [name, setName] = useState<string | undefined>(undefined);
  // Each tab keeps to its own journey, across reloads too. A new tab opens the latest.
  useLayoutEffect(() => {
    if (shelf.stored.document) setName(history.state?.journey ?? shelf.opened);
  }, [shelf.stored.document]);
  const frame = useRef<HTMLDivElement>(null);
  function open(journey: string): void {
    setName(journey);
    history.replaceState({ ...history.state, journey }, '');
    frame.current?.scrollIntoView();
    if (journey) shelf.change(() => ({ opened: journey }));
  }

  const stored = useJourney(base, name ?? '');
  if (name && stored.value && !shelf.deleted.includes(name))
    return (
      <div class="tracker" ref={frame}>
        <OpenJourney
          key={name}
          journey={stored.value}
          stored={stored}
          onAbandon={(journey) =>
            shelf.change(({ deleted }) => ({ deleted: [...deleted, addJourney(base, journey)] }))
          }
          onClose={() => open('')}
          shared={{ party, onParty }}
          paper={paper}
        />
      </div>
    );
  return (
    <div class="tracker" ref={frame}>
      {shelf.stored.document && <JourneyList base={base} shelf={shelf} onOpen={open} />}
      <NewJourney
        party={party}
        partyHref={partyHref}
        onJourney={(journey) => open(addJourney(base, journey))}
      />
    </div>
  );
}

/** Plays a journey day by day, and keeps it. */
export function Tracker(props: WidgetProps): JSX.Element {
  return (
    <SiteWidget {...props}>
      {({ party, onParty }) => <Journeys {...props} party={party} onParty={onParty} />}
    </SiteWidget>
  );
}
