import type { JSX } from 'preact';
import { PartyLine } from '../store/PartyLine.tsx';
import { SiteWidget } from '../store/SiteWidget.tsx';
import type { WidgetProps } from '../widget-props.ts';
import { Camp } from './Camp.tsx';

export const CampCalculator = (props: WidgetProps): JSX.Element => (
  <SiteWidget {...props}>
    {(shared) => (
      <>
        <PartyLine {...shared} href={props.partyHref} />
        <Camp {...shared} />
      </>
    )}
  </SiteWidget>
);
