import { Face, type Run } from './face.ts';
import { type FaceName, fontUrls } from './files.ts';

/** Printed in place of a character that no font has. */
export const MISSING_MARK = '□';

/** Characters that the fonts lack, by one that looks the same. */
const LOOK_ALIKES: Record<string, string> = { '\u202f': '\u00a0', '\u2011': '-', '\u2007': '\u00a0' };
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const JOINERS = /^(\u200c|\u200d)$/;
const MOST_WORDS_KEPT = 20_000;

export interface Word {
  runs: Run[];
  /** In thousandths of the type size. */
  width: number;
  /** The characters printed as a mark. */
  missing: string[];
}

/** The faces, and every word shaped so far. Keep it between documents: it makes the next several times quicker. */
export class Fonts {
  readonly faces: Record<FaceName, Face>;
  readonly #fallback: Face | undefined;
  readonly #words = new Map<FaceName, Map<string, Word>>();

  constructor(faces: Record<FaceName, Face>, fallback?: Face) {
    this.faces = faces;
    this.#fallback = fallback;
  }

  shape(text: string, faceName: FaceName): Word {
    let words = this.#words.get(faceName);
    if (!words || words.size > MOST_WORDS_KEPT) {
      words = new Map();
      this.#words.set(faceName, words);
    }
    let word = words.get(text);
    if (!word) {
      word = this.#shapeAnew(text, this.faces[faceName]);
      words.set(text, word);
    }
    return word;
  }

  #shapeAnew(text: string, preferred: Face): Word {
    const candidates = [preferred, this.faces.sans, ...(this.#fallback ? [this.#fallback] : [])];
    const parts: { face: Face; text: string }[] = [];
    const missing: string[] = [];
    // A letter and its accents come from one face, or the accents would stray.
    for (const cluster of text.normalize('NFC').match(/.\p{M}*/gsu) ?? []) {
      const characters = [...cluster].map((character) => LOOK_ALIKES[character] ?? character);
      const visible = characters.filter((character) => !INVISIBLE.test(character));
      const last = parts.at(-1);
      // In the scripts that join their letters, an unseen sign says whether two of them do.
      if (last && last.face === this.#fallback && JOINERS.test(cluster)) last.text += cluster;
      if (visible.length === 0) continue;
      const able = candidates.find((face) => visible.every((character) => face.has(character)));
      if (!able) missing.push(cluster);
      const face = able ?? this.faces.sans;
      const printed = able ? visible.join('') : MISSING_MARK;
      if (last?.face === face) last.text += printed;
      else parts.push({ face, text: printed });
    }
    const runs = parts.map((part) => part.face.shape(part.text));
    return { runs, missing, width: runs.reduce((total, run) => total + run.width, 0) };
  }
}

/** The user's font could not be used. `sheets.badFont` says so in their language. */
export class FontError extends Error {}

export interface FontOptions {
  /** Reads one of Bivouac's font files. The default fetches it; in Node, pass `readFile`. */
  read?: (url: URL) => Promise<Uint8Array>;
  /** A TrueType or OpenType file, for characters beyond Latin, Greek and Cyrillic. */
  fallback?: Uint8Array | undefined;
}

async function download(url: URL): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function loadFonts({ read = download, fallback }: FontOptions = {}): Promise<Fonts> {
  const entries = Object.entries(fontUrls).map(async ([name, url]) => {
    const figures = name.startsWith('sans') ? ['lnum', 'tnum'] : ['lnum'];
    return [name, new Face(await read(url), figures)];
  });
  const faces = Object.fromEntries(await Promise.all(entries)) as Record<FaceName, Face>;
  if (!fallback) return new Fonts(faces);
  const own = (await import('./other-scripts.ts')).openFallback(fallback);
  if (!own) throw new FontError('The fallback is not a TrueType or OpenType font.');
  return new Fonts(faces, own);
}
