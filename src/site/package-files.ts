import { fileURLToPath } from 'node:url';

/** A file that ships with Bivouac. The root is two folders up both from here and from lib/command. */
export const packageFile = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
