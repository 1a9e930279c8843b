import { assets } from './assets.ts';
import { embeds } from './embeds.ts';
import { handouts } from './handouts.ts';
import { html } from './html.ts';
import { offline } from './offline.ts';
import { printPage } from './print-page.ts';
import { search } from './search.ts';
import { sheets } from './sheets.ts';
import { signposts } from './signposts.ts';
import { sitemap } from './sitemap.ts';
import type { Step } from './step.ts';

/** In the order they run: a step sees what the earlier ones wrote. */
export const steps: Step[] = [
  assets,
  sheets,
  handouts,
  printPage,
  html,
  signposts,
  sitemap,
  search,
  embeds,
  offline,
];
