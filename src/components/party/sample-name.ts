import type { Locale } from '../../i18n/locale.ts';
import { sampleParty } from '../../rules/defaults.generated.ts';
import type { Party } from '../../rules/party.ts';

/** The sample caravan goes by its name in the page's language. Any other party keeps its own. */
export const withLocalName = ({ t }: Locale, party: Party): Party =>
  party.name === sampleParty.name ? { ...party, name: t('party.sampleName') } : party;
