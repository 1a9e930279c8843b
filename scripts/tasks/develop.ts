import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { watch } from 'chokidar';
import { packageFile } from '../../src/site/package-files.ts';
import { isCompiled } from './prepare.ts';

/** `bivouac dev` follows pages and rules. Around it, this compiles and starts again when the code changes. */
export async function develop(args: string[]): Promise<void> {
  const options = { cwd: packageFile(''), stdio: 'inherit' } as const;
  const start = (): ChildProcess =>
    spawn(process.execPath, ['scripts/bivouac.js', 'dev', ...args], options).on('exit', (status) =>
      process.exit(status),
    );
  let server: ChildProcess | undefined = start();
  let timer: NodeJS.Timeout | undefined;

  function restart(): void {
    server?.removeAllListeners().kill();
    const { status } = spawnSync(process.execPath, ['scripts/run.js', 'compile'], options);
    server = status === 0 ? start() : undefined;
  }
  watch(['src', 'scripts'].map(packageFile), { ignoreInitial: true }).on('all', (_, path) => {
    if (!isCompiled(path)) return;
    clearTimeout(timer);
    timer = setTimeout(restart, 100);
  });
  process.once('SIGTERM', () => {
    server?.kill();
    process.exit();
  });
}
