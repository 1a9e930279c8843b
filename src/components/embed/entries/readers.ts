import { readHouseRules, readParty } from '../../../formats/files.ts';
import { describeProblems } from '../../../i18n/problems.ts';
import { handOver, type Reader } from '../parts.ts';

handOver<Reader>({ party: readParty, rules: readHouseRules, describe: describeProblems });
