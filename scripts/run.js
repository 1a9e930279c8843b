// What the npm scripts run: gets a recent Node, then hands over to the task.
import { withModernNode } from './modern-node.js';

await withModernNode(() => import('./tasks/index.ts'));
