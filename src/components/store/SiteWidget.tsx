import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { UNITS, type Units } from '../../i18n/units.ts';
import { Widget } from '../kit/Widget.tsx';
import type { WidgetProps } from '../widget-props.ts';
import { attempt } from './document.ts';
import { StorageNotices } from './StorageNotices.tsx';
import { type StoredParty, useStoredParty } from './use-party.ts';

const UNITS_KEY = 'bivouac:units';

function chooseUnits(units: Units): void {
  document.documentElement.dataset.units = units;
  attempt(() => localStorage.setItem(UNITS_KEY, units));
  dispatchEvent(new Event(UNITS_KEY));
}

interface Props extends WidgetProps {
  children(party: StoredParty): ComponentChildren;
}

/** The frame of a widget on the site: it follows the page's units and gets the reader's stored party. */
export function SiteWidget({ children, ...props }: Props): JSX.Element {
  const [units, setUnits] = useState(props.units);
  useLayoutEffect(() => {
    const follow = (): void =>
      setUnits(UNITS.find((known) => known === document.documentElement.dataset.units) ?? props.units);
    follow();
    addEventListener(UNITS_KEY, follow);
    return () => removeEventListener(UNITS_KEY, follow);
  }, []);
  const party = useStoredParty(props);
  return (
    <Widget {...props} units={units} onUnits={chooseUnits}>
      <StorageNotices stored={party.stored} file="party" />
      {children(party)}
    </Widget>
  );
}
