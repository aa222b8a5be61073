import { defineConfig } from 'vite';
import { workerSource } from './scripts/build/worker-source.mjs';

export default defineConfig({
  publicDir: 'gallery/public',
  plugins: [workerSource()],
  optimizeDeps: { entries: ['index.html', 'gallery/*.html'] },
});
