import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { packageFile } from '../../src/site/package-files.ts';

/** Runs a program in the project's folder, and stops everything if it fails. */
export async function exec(program: string, ...args: string[]): Promise<void> {
  const shell = process.platform === 'win32' && program === 'npm';
  const child = spawn(program, args, { cwd: packageFile(''), stdio: 'inherit', shell });
  const stop = (): boolean => child.kill();
  process.once('SIGTERM', stop);
  const [status] = await once(child, 'exit');
  process.off('SIGTERM', stop);
  if (status !== 0) process.exit(status ?? 1);
}

export const node = (...args: string[]): Promise<void> => exec(process.execPath, ...args);

/** A program that one of the project's packages provides. */
export const tool = (name: string, ...args: string[]): Promise<void> =>
  exec('npm', 'exec', '--no', '--', name, ...args);
