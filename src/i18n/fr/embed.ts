import type { embed as english } from '../en/embed.ts';
import type { Translation } from '../messages.ts';

export const embed: Translation<typeof english> = {};
