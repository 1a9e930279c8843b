import type { camp as english } from '../en/camp.ts';
import type { Translation } from '../messages.ts';

export const camp: Translation<typeof english> = {};
