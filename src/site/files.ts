import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The files below a folder, sorted, with forward slashes. Dead links and names that match `unwanted` are left out. */
export function listFiles(folder: string, unwanted = /^\./): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => !unwanted.test(name) && existsSync(join(folder, name)))
    .sort()
    .flatMap((name) =>
      statSync(join(folder, name)).isDirectory()
        ? listFiles(join(folder, name), unwanted).map((path) => `${name}/${path}`)
        : [name],
    );
}
