import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '../files.ts';
import { packageFile } from '../package-files.ts';
import type { Step } from './step.ts';

/** The compiled styles, scripts and fonts, and the site's own pictures. */
export const assets: Step = {
  name: 'assets',
  run({ site, write }) {
    const compiled = packageFile('lib/astro/client');
    for (const path of listFiles(compiled)) {
      const bytes = readFileSync(join(compiled, path));
      write(path, /\.(css|js)$/.test(path) ? bytes.toString() : bytes);
    }
    for (const [path, source] of site.files) write(path, readFileSync(source));
    // Without this, GitHub Pages hides the folders whose names start with an underscore.
    write('.nojekyll', '');
  },
};
