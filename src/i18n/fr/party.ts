import type { party as english } from '../en/party.ts';
import type { Translation } from '../messages.ts';

export const party: Translation<typeof english> = {};
