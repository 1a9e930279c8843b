import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { applyBase } from './base.ts';
import { loadSite } from './load.ts';
import { packageFile } from './package-files.ts';
import { pagesOf } from './pages.ts';
import type * as Renderer from './renderer-entry.ts';
import { steps } from './steps/index.ts';
import type { Build } from './steps/step.ts';

export interface BuildOptions {
  folder: string;
  out: string;
  base?: string;
  /** Names of steps to leave out. */
  skip?: string[];
  /** Receives progress and warnings. */
  log(line: string): void;
}

export async function buildSite({ folder, out, base, skip = [], log }: BuildOptions): Promise<Build> {
  const site = loadSite(folder, base);
  const renderer: typeof Renderer = await import(
    pathToFileURL(packageFile('lib/astro/server/entry.mjs')).href
  );
  const written = new Map<string, number>();
  rmSync(out, { recursive: true, force: true });
  const build: Build = {
    site,
    pages: site.editions.flatMap((edition) => pagesOf(site, edition)),
    folder: out,
    written,
    render: renderer.renderRoute,
    warn: log,
    write(path, content) {
      const bytes = typeof content === 'string' ? Buffer.from(applyBase(content, site.data.base)) : content;
      mkdirSync(dirname(join(out, path)), { recursive: true });
      writeFileSync(join(out, path), bytes);
      written.set(path, bytes.length);
    },
  };
  for (const step of steps.filter(({ name }) => !skip.includes(name))) {
    log(step.name);
    await step.run(build);
  }
  return build;
}
