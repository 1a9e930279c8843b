import type { Command } from './command.ts';

/** Each is loaded only when it runs, so that a quick command does not wait for the site generator. */
export const commands: Record<string, { summary: string; load(): Promise<Command> }> = {
  build: { summary: 'Build a site, with its search, PDFs and embeds', load: () => import('./build.ts') },
  plan: { summary: 'Work out camp odds, supplies and what to pack', load: () => import('./plan.ts') },
};
