export const SHEET_NAMES = [
  'camp-sheet',
  'travel-log',
  'supply-manifest',
  'quick-reference',
  'hex-map',
] as const;
export type SheetName = (typeof SHEET_NAMES)[number];

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

/** A sheet with blanks also comes fillable, and pre-filled from a party. */
export const hasBlanks = (name: SheetName): boolean => name !== 'quick-reference';
