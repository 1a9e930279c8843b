import type { JSX } from 'preact';
import { SiteWidget } from '../store/SiteWidget.tsx';
import type { WidgetProps } from '../widget-props.ts';
import { Plans } from './Plans.tsx';

export function Forecast(props: WidgetProps): JSX.Element {
  return <SiteWidget {...props}>{({ party }) => <Plans party={party} />}</SiteWidget>;
}
