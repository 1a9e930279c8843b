import { constants, copyFileSync, existsSync, lstatSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listFiles } from '../../src/site/files.ts';
import { packageFile } from '../../src/site/package-files.ts';
import { shownPath, siteError } from '../../src/site/report.ts';
import { parseOptions } from './options.ts';

export const help = `Usage: bivouac init DIR

Writes a small, commented, working site into DIR. It never overwrites a file.`;

const copiesOf = (source: string, target: string): { from: string; to: string }[] =>
  listFiles(packageFile(source)).map((path) => ({
    from: packageFile(`${source}/${path}`),
    to: join(target, path),
  }));

export function run(args: string[]): void {
  const [folder] = parseOptions(args, {}, 1).positionals;
  if (!folder) throw new Error('Name the folder to start the site in, as in: bivouac init my-campaign');
  const copies = [
    ...copiesOf('examples/starter', folder),
    ...copiesOf('lib/schemas', join(folder, '.schemas')),
  ];
  const isFile = existsSync(folder) && !statSync(folder).isDirectory();
  const taken = isFile
    ? [folder]
    : copies.map(({ to }) => to).filter((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken.length)
    throw siteError(...taken.map((path) => ({ code: 'build.exists', file: shownPath(path) })));

  for (const { from, to } of copies) {
    mkdirSync(dirname(to), { recursive: true });
    copyFileSync(from, to, constants.COPYFILE_EXCL);
  }
  const ignored = join(folder, '.gitignore');
  if (!existsSync(ignored)) writeFileSync(ignored, 'dist/\nnode_modules/\n', { flag: 'wx' });

  const argument = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  console.log(`Started a site in ${folder}. Its bivouac.yaml says what each file is for. Next:

  npx bivouac dev ${argument}     see it as you write
  npx bivouac build ${argument}   make the files to publish`);
}
