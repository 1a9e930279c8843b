import type { journey as english } from '../en/journey.ts';
import type { Translation } from '../messages.ts';

export const journey: Translation<typeof english> = {};
