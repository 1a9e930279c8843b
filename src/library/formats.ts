// `bivouac/formats`. What is named here is public: add to it, and keep what is there.
export { readHouseRules, readParty, writeParty } from '../formats/files.ts';
export { applyHouseRules } from '../formats/house-rules.ts';
export { importParty } from '../formats/import-party.ts';
export { readJourney, writeJourney } from '../formats/journey.ts';
export { parseNumber } from '../formats/number.ts';
export { checkParty } from '../formats/party.ts';
export { type Plan, planOf } from '../formats/plan.ts';
export type { Problem, Result } from '../formats/problem.ts';
export type { Imported, ImportOptions } from '../formats/roster.ts';
export { writeRoster } from '../formats/roster-export.ts';
export { decodeText } from '../formats/text.ts';
export { localeFor } from '../i18n/catalog.ts';
export type { Locale } from '../i18n/locale.ts';
export { describeProblems } from '../i18n/problems.ts';
