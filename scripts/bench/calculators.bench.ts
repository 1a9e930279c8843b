import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { sampleParty } from '../../src/rules/defaults.generated.ts';
import { packageFile } from '../../src/site/package-files.ts';
import { serve } from '../../src/site/serve.ts';
import { launchChromium } from '../chromium.ts';
import { type Benchmark, median, runProgram } from './harness.ts';

interface Typing {
  work: string;
  tool: string;
  input: string;
  prepare?(page: Page, size: number): Promise<void>;
}

const TYPINGS: Typing[] = [
  {
    work: 'Camp, a die with every step open',
    tool: 'camp',
    input: '.rolls input',
    async prepare(page, size) {
      await page.locator('.rolls input').first().focus();
      await page.keyboard.type('19'.repeat(size));
      await page.getByRole('checkbox', { name: 'Functional' }).check();
    },
  },
  { work: 'Supplies, a head count', tool: 'supplies', input: '.ledger input' },
  {
    work: 'Party editor, a score',
    tool: 'party',
    input: '.thirds input',
    prepare: (page) => page.locator('.roster button').first().click(),
  },
];

/** Milliseconds from the input event until the new result is rendered and laid out. */
async function timeKeystrokes(input: HTMLInputElement): Promise<number[]> {
  const times: number[] = [];
  for (let round = 0; round < 21; round++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    input.focus();
    const start = performance.now();
    input.value = `${3 + ((round * 7) % 16)}`;
    input.dispatchEvent(new Event('input'));
    // Preact renders in microtasks.
    for (let turn = 0; turn < 10; turn++) await undefined;
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

export const run: Benchmark = async function* () {
  const folder = mkdtempSync(join(tmpdir(), 'bivouac-'));
  runProgram(process.execPath, [packageFile('scripts/run.js'), 'build', '--out', join(folder, 'dist')]);
  const [browser, server] = await Promise.all([launchChromium(), serve(join(folder, 'dist'))]);
  try {
    for (const size of [10, 100])
      for (const { work, tool, input, prepare } of TYPINGS) {
        const characters = Array.from({ length: size }, (_, who) => sampleParty.characters[who % 10]);
        const page = await browser.newPage({
          serviceWorkers: 'block',
          viewport: { width: 360, height: 740 },
        });
        const party = JSON.stringify({ version: 1, ...sampleParty, characters });
        await page.addInitScript((text) => localStorage.setItem('bivouac:/:party', text), party);
        await page.goto(`${server.url}en/tools/${tool}/`);
        await page.waitForFunction(() => !document.querySelector('astro-island[ssr]'));
        await prepare?.(page, size);
        const session = await page.context().newCDPSession(page);
        await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
        const bivouac = median(await page.locator(input).first().evaluate(timeKeystrokes));
        await page.close();
        yield {
          work: `${work}, ${size} characters, CPU slowed 4×`,
          bivouac,
          unit: 'ms',
          target: 'under 50 ms',
        };
      }
  } finally {
    await Promise.all([browser.close(), server.close()]);
    rmSync(folder, { recursive: true });
  }
};
