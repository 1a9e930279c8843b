import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildSite } from '../../src/site/build.ts';

export const help = `Usage: bivouac build [DIR] [--out DIR] [--base /path/] [--skip STEPS]`;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { out: { type: 'string' }, base: { type: 'string' }, skip: { type: 'string' } },
  });
  const [folder = '.'] = positionals;
  const { out = join(folder, 'dist'), base, skip } = values;
  await buildSite({ folder, out, base, skip: skip?.split(','), log: console.error });
}
