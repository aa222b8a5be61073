import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../../scripts/serve.mjs';
import { snippets } from '../docs.js';
import { needs } from '../references.js';
import { until } from './until.js';

const NGINX = '/usr/sbin/nginx';

export const WITH_NGINX = needs(NGINX, 'the Debian package nginx-light');

/** The guide's block, as `change` leaves it, before a server. Gives its origin. */
export async function startNginx(context, server, change = (block) => block) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'parlour-nginx-')), await freePort()];
  const [{ code }] = snippets('nginx', { withServer: true });
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  chmodSync(folder, 0o755);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid pid; events {}
    http { access_log off; ${paths.join(' ')} server { listen 127.0.0.1:${port}; ${change(code.replace('8787', server.port))} } }`,
  );
  const child = spawn(NGINX, ['-p', folder, '-c', 'nginx.conf', '-e', 'errors'], {
    stdio: 'inherit',
  });
  context.after(async () => {
    child.kill();
    await once(child, 'exit');
    rmSync(folder, { recursive: true });
  });
  const origin = `http://127.0.0.1:${port}`;
  await until(() => fetch(`${origin}/health`));
  return origin;
}
