import type { sheets as english } from '../en/sheets.ts';
import type { Translation } from '../messages.ts';

export const sheets: Translation<typeof english> = {};
