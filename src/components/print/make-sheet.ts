// Load this with `import()`: it brings the PDF code.
import {
  type FinishedSheet,
  type Fonts,
  loadFonts,
  makeSheet,
  type SheetName,
  type SheetOptions,
} from '../../sheets/index.ts';

let fonts: Fonts | undefined;

/** Makes a sheet in the browser, keeping the fonts for the next one. */
export async function makeSheetHere(
  name: SheetName,
  options: Omit<SheetOptions, 'fonts'>,
): Promise<FinishedSheet> {
  fonts ??= await loadFonts({});
  return makeSheet(name, { ...options, fonts });
}
