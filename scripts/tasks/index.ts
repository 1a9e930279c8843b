import { packageFile } from '../../src/site/package-files.ts';
import { compile, installPackages } from './prepare.ts';
import { node } from './shell.ts';

const [name = '', ...args] = process.argv.slice(2);

async function bivouac(command: string, ...options: string[]): Promise<void> {
  await installPackages();
  await compile();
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
  dev: () => bivouac('dev', ...args),
  async start() {
    await bivouac('build');
    await preview();
  },
};

await tasks[name]?.();
