// `bivouac/sheets` in Node, whose `fetch` cannot read the font files.
import { readFile } from 'node:fs/promises';
import { type FontOptions, type Fonts, loadFonts as load } from './sheets.ts';

export * from './sheets.ts';

export const loadFonts = (options?: FontOptions): Promise<Fonts> => load({ read: readFile, ...options });
