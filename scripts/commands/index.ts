import type { Command } from './command.ts';

/** Each is loaded only when it runs, so that a quick command does not wait for the site generator. */
export const commands: Record<string, { summary: string; load(): Promise<Command> }> = {
  init: { summary: 'Start a site in a folder', load: () => import('./init.ts') },
  dev: {
    summary: 'Serve a site while you write it, reloading as it changes',
    load: () => import('./dev.ts'),
  },
  build: { summary: 'Build a site, with its search, PDFs and embeds', load: () => import('./build.ts') },
  sheet: { summary: 'Make a sheet as a PDF, blank or filled in', load: () => import('./sheet.ts') },
  plan: { summary: 'Work out camp odds, supplies and what to pack', load: () => import('./plan.ts') },
  words: {
    summary: 'List the texts that a language lacks, ready to translate',
    load: () => import('./words.ts'),
  },
};
