import type { en } from './en/index.ts';

/** Text with `{placeholders}`, or one such text per plural category, chosen by the value `count`. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export type Translation<English> = Record<keyof English, Message>;

type Catalog = typeof en;
export type Area = keyof Catalog;
export type MessageKey = { [A in Area]: `${A}.${keyof Catalog[A] & string}` }[Area];

/** Messages by area. They are plain data, so a site can add a language and a widget can load only its own. */
export type Words = Partial<Record<Area, Record<string, Message>>>;
