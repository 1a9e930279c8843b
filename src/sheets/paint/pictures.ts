import { JpegEmbedder, PngEmbedder } from 'pdf-lib';
import type { Picture } from '../layout/boxes.ts';

type Embedder = JpegEmbedder | PngEmbedder;
const decoded = new WeakMap<Picture, Promise<Embedder>>();

/** Rejects if the picture is damaged. Each is decoded once, however many documents show it. */
export function decodePicture(picture: Picture): Promise<Embedder> {
  // The JPEG reader wants bytes that start their buffer.
  const embedder =
    decoded.get(picture) ??
    (picture.type === 'png' ? PngEmbedder : JpegEmbedder).for(new Uint8Array(picture.bytes));
  decoded.set(picture, embedder);
  return embedder;
}

/** By EXIF orientation, the matrix that turns the unit square the right way up. */
const UPRIGHT: Record<number, string> = {
  2: '-1 0 0 1 1 0',
  3: '-1 0 0 -1 1 1',
  4: '1 0 0 -1 0 1',
  5: '0 -1 -1 0 1 1',
  6: '0 -1 1 0 0 1',
  7: '0 1 1 0 0 0',
  8: '0 1 -1 0 1 0',
};

export const uprighting = ({ orientation = 1 }: Picture): string => UPRIGHT[orientation] ?? '1 0 0 1 0 0';
