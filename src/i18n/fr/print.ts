import type { print as english } from '../en/print.ts';
import type { Translation } from '../messages.ts';

export const print: Translation<typeof english> = {};
