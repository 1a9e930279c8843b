import type { forecast as english } from '../en/forecast.ts';
import type { Translation } from '../messages.ts';

export const forecast: Translation<typeof english> = {};
