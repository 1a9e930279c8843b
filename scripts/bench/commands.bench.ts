// Each command as a whole process, on a usual input and on ten times as much.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../../src/site/package-files.ts';
import { type Benchmark, race, runProgram } from './harness.ts';

function rosterOf(size: number, round: number): string {
  const row = (who: number): string =>
    [`Walker ${round}-${who}`, who % 5 ? '' : 'forager', 3 + ((who * 7 + round) % 16), 3 + (who % 16)].join();
  return ['Name,Roles,Intelligence,Wisdom', ...Array.from({ length: size }, (_, who) => row(who))].join('\n');
}

export const run: Benchmark = async function* () {
  const folder = mkdtempSync(join(tmpdir(), 'bivouac-'));
  try {
    for (const scale of [1, 10]) {
      const size = 10 * scale;
      const party = ['--party', 'roster.csv', '--scoring', 'high-is-good'];
      const commands = [
        ['plan', '--days', `${28 * scale}`],
        ['plan', '--hexes', `${20 * scale}`],
        ['sheet', 'camp-sheet'],
        ['sheet', 'supply-manifest', '--days', `${30 * scale}`],
      ];
      for (const command of commands) {
        const out = command[0] === 'sheet' ? ['--out', 'sheet.pdf'] : [];
        const { bivouac } = await race({
          bivouac(round) {
            writeFileSync(join(folder, 'roster.csv'), rosterOf(size, round));
            runProgram(
              process.execPath,
              [packageFile('scripts/bivouac.js'), ...command, ...party, ...out],
              folder,
            );
          },
        });
        yield { work: `\`bivouac ${command.join(' ')}\`, ${size} characters`, bivouac, unit: 'ms' };
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
};
