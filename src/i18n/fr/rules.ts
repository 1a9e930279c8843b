import type { rules as english } from '../en/rules.ts';
import type { Translation } from '../messages.ts';

export const rules: Translation<typeof english> = {};
