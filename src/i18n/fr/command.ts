import type { command as english } from '../en/command.ts';
import type { Translation } from '../messages.ts';

export const command: Translation<typeof english> = {};
