import type { supplies as english } from '../en/supplies.ts';
import type { Translation } from '../messages.ts';

export const supplies: Translation<typeof english> = {};
