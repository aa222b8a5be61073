import { join } from 'node:path';
import { defineConfig } from 'vite';
import { firstLoads } from './scripts/build/first-loads.mjs';
import { workerSource } from './scripts/build/worker-source.mjs';
import { ROOT } from './scripts/run.mjs';

export default defineConfig({
  publicDir: 'gallery/public',
  plugins: [workerSource(), firstLoads()],
  // The examples import the kit as its users do.
  resolve: { alias: { 'parlour-elements/kit': join(ROOT, 'src/kit.ts') } },
  optimizeDeps: { entries: ['index.html', 'gallery/*.html'] },
});
