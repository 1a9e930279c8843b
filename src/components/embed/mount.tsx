import { type JSX, render } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Party } from '../../rules/party.ts';
import { type PartyProps, useWidget } from '../kit/context.ts';
import { Widget } from '../kit/Widget.tsx';
import frameStyles from './embed.css?inline';
import { type EmbedName, RESULT_EVENT } from './names.ts';
import { handOver, type Mount } from './parts.ts';
import { type Setup, setUp } from './setup.ts';

type Table = NonNullable<Setup['table']>;
type Body = (props: PartyProps & Pick<Table, 'memory'> & Pick<Setup, 'hexes' | 'days'>) => JSX.Element;

/** Holds the party as the reader changes it: in this page alone, unless the host asked to remember it. */
function Seated({ Body, table, hexes, days }: Setup & { Body: Body; table: Table }): JSX.Element {
  const { t } = useWidget().locale;
  const { memory } = table;
  const [changed, setChanged] = useState<Party>();
  const [, redraw] = useState<object>();
  useLayoutEffect(() => {
    const listener = (): void => redraw({});
    memory?.listeners.add(listener);
    return () => memory?.listeners.delete(listener);
  }, [memory]);
  const party = memory?.state.value ?? changed ?? table.party;
  const onParty = (next: Party): unknown => (memory ? memory.save(next) : setChanged(next));
  return (
    <>
      {memory?.state.unsaved && <p class="remark">{t('embed.notRemembered')}</p>}
      <Body {...{ party, onParty, memory, hexes, days }} />
    </>
  );
}

/** Makes this script the part that shows one widget. */
export function provide(name: EmbedName, styles: string, Body: Body): void {
  // A constructed sheet passes a Content-Security-Policy that forbids <style>.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles + frameStyles);

  handOver<Mount>((root) => {
    root.adoptedStyleSheets = [sheet];
    // The snippet's plain link stays in sight until the widget can show.
    render(<slot />, root);
    let latest: unknown;
    const report = (result: object): boolean =>
      root.host.dispatchEvent(
        // A copy, so that a listener cannot reach into the widget.
        new CustomEvent(RESULT_EVENT, {
          bubbles: true,
          composed: true,
          detail: structuredClone({ widget: name, ...result }),
        }),
      );

    return async (request) => {
      latest = request;
      const setup = await setUp(request);
      if (latest !== request) return;
      const { edition, attributes, folder } = request;
      const { table, faults } = setup;
      render(
        <div class="embed" data-theme={setup.theme} style={{ '--bivouac-site-accent': edition.accent }}>
          <Widget
            {...edition}
            units={setup.units}
            ruleset={table?.ruleset ?? edition.ruleset}
            onResult={report}
          >
            {faults.length > 0 && (
              <div class="remark bad" role="alert">
                {faults.map((fault) => (
                  <p key={fault}>{fault}</p>
                ))}
              </div>
            )}
            {table && (
              <Seated key={`${attributes.party} ${attributes.rules}`} {...setup} table={table} Body={Body} />
            )}
            <a class="credit" href={new URL(edition.credit.href, folder).href} target="_blank" rel="noopener">
              {edition.credit.title}
            </a>
          </Widget>
        </div>,
        root,
      );
    };
  });
}
