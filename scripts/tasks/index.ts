import { packageFile } from '../../src/site/package-files.ts';
import { compile, installPackages } from './prepare.ts';
import { node, tool } from './shell.ts';

process.env.ASTRO_TELEMETRY_DISABLED = '1';

const [name = '', ...args] = process.argv.slice(2);

async function setUp(): Promise<void> {
  await installPackages();
  await compile();
}

async function bivouac(command: string, ...options: string[]): Promise<void> {
  await setUp();
  await node('scripts/bivouac.js', command, ...options);
}

async function preview(): Promise<void> {
  const { serve } = await import('../../src/site/serve.ts');
  const { url } = await serve(packageFile('dist'), { port: Number(process.env.PORT ?? 4321) });
  console.log(`Serving dist/ on ${url}`);
}

const tasks: Record<string, () => Promise<void>> = {
  compile,
  preview,
  build: () => bivouac('build', ...args),
  async dev() {
    await setUp();
    await (await import('./develop.ts')).develop(args);
  },
  async start() {
    await bivouac('build');
    await preview();
  },
  async test() {
    await setUp();
    const { installChromium, installPdfTools } = await import('./test-tools.ts');
    await installChromium();
    await installPdfTools();
    // With arguments, only the tests that they name are wanted.
    if (!args.length) {
      await tool('biome', 'check', '--error-on-warnings');
      await tool('astro', 'check', '--minimumSeverity', 'warning', '--minimumFailingSeverity', 'warning');
    }
    await tool('vitest', 'run', ...args);
  },
  async bench() {
    await setUp();
    await (await import('./test-tools.ts')).installChromium();
    await node('scripts/bench/index.ts', ...args);
  },
};

await tasks[name]?.().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
