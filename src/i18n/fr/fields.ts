import type { fields as english } from '../en/fields.ts';
import type { Translation } from '../messages.ts';

export const fields: Translation<typeof english> = {};
