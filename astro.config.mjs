// Astro is compiled once, into a renderer and its assets under lib/. `bivouac build` then feeds it any site.
import preact from '@astrojs/preact';
import { defineConfig } from 'astro/config';
import { leanPdfCode } from './scripts/pdf-bundling.ts';
import { BASE_PLACEHOLDER } from './src/site/base.ts';

/** @type {import('astro').AstroIntegration} */
const adapter = {
  name: 'bivouac',
  hooks: {
    'astro:config:done': ({ setAdapter }) =>
      setAdapter({
        name: 'bivouac',
        entrypointResolution: 'auto',
        serverEntrypoint: new URL('./src/site/renderer-entry.ts', import.meta.url),
        supportedAstroFeatures: { serverOutput: 'stable', sharpImageService: 'stable' },
      }),
  },
};

export default defineConfig({
  output: 'server',
  adapter,
  integrations: [preact()],
  base: BASE_PLACEHOLDER,
  outDir: './lib/astro',
  trailingSlash: 'ignore',
  build: { inlineStylesheets: 'never' },
  image: { service: { entrypoint: 'astro/assets/services/noop' } },
  vite: {
    plugins: [leanPdfCode()],
    // The renderer stands alone, so an installed Bivouac needs neither Astro nor Vite.
    ssr: { noExternal: true },
    build: { assetsInlineLimit: (file) => (file.endsWith('.js') ? undefined : false) },
    worker: { format: 'es' },
  },
});
