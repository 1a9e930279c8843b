import { useMemo } from 'preact/hooks';
import type { Party } from '../../rules/party.ts';
import type { PartyProps } from '../kit/context.ts';
import { partyFault } from '../kit/party-check.ts';
import type { WidgetProps } from '../widget-props.ts';
import type { Format } from './document.ts';
import { type UsedDocument, useDocument } from './use-document.ts';

export interface StoredParty extends PartyProps {
  /** Its `value` is undefined while the party is still the sample. */
  stored: UsedDocument<Party>;
}

/** The reader's party, or the sample until they change it. */
export function useStoredParty({
  base,
  ruleset,
  party,
}: Pick<WidgetProps, 'base' | 'ruleset' | 'party'>): StoredParty {
  const format = useMemo(
    (): Format<Party> => ({
      version: 1,
      read: ({ version: _, ...data }) =>
        partyFault(ruleset, data) === undefined ? (data as Party) : undefined,
      write: (value) => value,
    }),
    [ruleset],
  );
  const stored = useDocument(base, 'party', format);
  return { party: stored.value ?? party, onParty: (changed) => stored.document?.save(changed), stored };
}
