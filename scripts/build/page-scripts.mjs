import { join } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { transform } from 'esbuild';
import { rollup } from 'rollup';
import { ROOT } from '../run.mjs';
import { minifyTemplates } from './minify-templates.mjs';
import { hasSideEffects } from './modules.mjs';
import { typescript } from './typescript.mjs';
import { workerSource } from './worker-source.mjs';

export const OUTPUT = { generatedCode: { preset: 'es2015', symbols: false } };

const LIT_POLICY = /\w+\.createPolicy\(("lit-html")/;

/** Each script has its own copy of Lit, and Trusted Types allows Lit's policy only once on a page. */
const sharedLitPolicy = {
  name: 'shared-lit-policy',
  transform(code, id) {
    if (!/lit-html[\\/]lit-html\.js$/.test(id)) return null;
    if (!LIT_POLICY.test(code)) this.error('Lit makes its policy in another way now.');
    const path = JSON.stringify(join(ROOT, 'src/shell/jobs/shared-policy.ts'));
    return `import { sharedPolicy } from ${path};${code.replace(LIT_POLICY, 'sharedPolicy($1')}`;
  },
};

/** Reads a script with all that it imports. */
export function bundleForBrowsers(input, plugins = []) {
  return rollup({
    input,
    preserveEntrySignatures: 'allow-extension',
    treeshake: { moduleSideEffects: hasSideEffects },
    plugins: [
      ...plugins,
      workerSource(),
      typescript(),
      minifyTemplates(),
      sharedLitPolicy,
      nodeResolve({ browser: true }),
    ],
  });
}

export async function minified(code) {
  return (await transform(code, { minify: true, target: 'es2022', legalComments: 'none' })).code;
}

async function embedScript(source, output) {
  const bundle = await bundleForBrowsers(`src/embed/${source}.ts`);
  const generated = await bundle.generate({ ...OUTPUT, ...output, inlineDynamicImports: true });
  return minified(generated.output[0].code);
}

/** A module of `src/embed/` as a classic script, whose exports are in the variable `name`. */
export const classicScript = (source, name) => embedScript(source, { format: 'iife', name });

export const moduleScript = (source) => embedScript(source, { format: 'es' });
