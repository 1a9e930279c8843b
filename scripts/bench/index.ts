// `npm run bench [-- NAME…]` runs the benchmarks of this folder, or those named, and prints a Markdown table.
import { readdirSync } from 'node:fs';
import type { Benchmark, Row } from './harness.ts';

const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''));
const wanted = process.argv.slice(2);
if (wanted.some((name) => !known.includes(name))) {
  console.error(`The benchmarks are: ${known.join(', ')}.`);
  process.exit(1);
}

const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

function cells({ work, bivouac, unit, peer, target = '' }: Row): string[] {
  const compared = peer
    ? [`${peer.name} ${figure(peer.value)} ${unit}`, `${figure(peer.value / bivouac)}×`]
    : ['', ''];
  return [work, `${figure(bivouac)} ${unit}`, ...compared, target];
}

console.log('| Work | Bivouac | Peer | Peer ÷ Bivouac | Target |\n|---|---|---|---|---|');
for (const name of wanted.length ? wanted : known) {
  const { run }: { run: Benchmark } = await import(`./${name}.bench.ts`);
  for await (const row of run()) console.log(`| ${cells(row).join(' | ')} |`);
}
