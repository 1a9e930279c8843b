#!/usr/bin/env node
import { withModernNode } from './modern-node.js';

await withModernNode(async () => {
  (await import('node:module')).enableCompileCache();
  await import(new URL('../lib/command/main.js', import.meta.url).href);
});
