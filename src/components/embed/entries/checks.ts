import { applyHouseRules } from '../../../formats/house-rules.ts';
import { checkParty } from '../../../formats/party.ts';
import { handOver, type Reader } from '../parts.ts';

handOver<Reader>({
  party: (ruleset, text) => checkParty(ruleset, JSON.parse(text)),
  rules: (base, text) => applyHouseRules(base, JSON.parse(text)),
});
