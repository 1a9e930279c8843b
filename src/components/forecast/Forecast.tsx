import type { JSX } from 'preact';
import { PartyLine } from '../store/PartyLine.tsx';
import { SiteWidget } from '../store/SiteWidget.tsx';
import type { WidgetProps } from '../widget-props.ts';
import { Plans } from './Plans.tsx';

export function Forecast(props: WidgetProps): JSX.Element {
  return (
    <SiteWidget {...props}>
      {(shared) => (
        <>
          <PartyLine {...shared} href={props.partyHref} />
          <Plans party={shared.party} />
        </>
      )}
    </SiteWidget>
  );
}
