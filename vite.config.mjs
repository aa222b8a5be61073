import { join } from 'node:path';
import { defineConfig } from 'vite';
import { workerSource } from './scripts/build/worker-source.mjs';
import { ROOT } from './scripts/run.mjs';

export default defineConfig({
  publicDir: 'gallery/public',
  plugins: [workerSource()],
  // The examples import the kit as its users do.
  resolve: { alias: { 'parlour-elements/kit': join(ROOT, 'src/kit.ts') } },
  optimizeDeps: { entries: ['index.html', 'gallery/*.html'] },
});
