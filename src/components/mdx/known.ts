import { didYouMean } from '../../formats/spelling.ts';

/** The error for a name that a page got wrong, with what would be right. */
export function unknownName(tag: string, name: unknown, known: readonly string[]): Error {
  const near = typeof name === 'string' ? didYouMean(name, known) : undefined;
  const fault = name === undefined ? 'a name is missing.' : `“${name}” is unknown.`;
  const hint = near ? ` Did you mean “${near}”?` : '';
  return new Error(`${tag}: ${fault}${hint}${known.length ? ` Choose from: ${known.join(', ')}.` : ''}`);
}

/** The entry that an attribute names. */
export function pick<T>(tag: string, entries: Record<string, T>, name: string): T {
  if (!Object.hasOwn(entries, name)) throw unknownName(tag, name, Object.keys(entries));
  return entries[name] as T;
}

/** A misspelt attribute would otherwise be ignored, and the page would say something else than was meant. */
export function refuseOthers(tag: string, others: object, known: readonly string[]): void {
  const [name] = Object.keys(others);
  if (name) throw unknownName(`${tag} attribute`, name, known);
}

/** An attribute's number, written `days={7}` or `days="7"`. */
export function numberOf(tag: string, given: number | string, min: number, max: number): number {
  const value = given === '' ? Number.NaN : Number(given);
  if (value >= min && value <= max) return value;
  throw new Error(
    `${tag}: expected a number from ${min} to ${max}, such as {${Math.max(min, 2)}}, not “${given}”.`,
  );
}
