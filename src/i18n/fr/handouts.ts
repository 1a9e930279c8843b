import type { handouts as english } from '../en/handouts.ts';
import type { Translation } from '../messages.ts';

export const handouts: Translation<typeof english> = {};
