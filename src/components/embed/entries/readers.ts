import { readHouseRules, readParty } from '../../../formats/files.ts';
import { handOver, type Reader } from '../parts.ts';

handOver<Reader>({ party: readParty, rules: readHouseRules });
