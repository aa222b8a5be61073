import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../scripts/serve.mjs';

export const WORDPRESS = process.env.PARLOUR_WORDPRESS ?? '/usr/share/wordpress';
export const WORDPRESS_PACKAGES = [
  'wordpress',
  'wordpress-theme-twentytwentythree',
  'gettext',
  'php-cli',
  'php-zip',
  'php-mysql',
  'mariadb-server',
];
export const PASSWORD = 'only-for-this-test';
const NETWORK = {
  MULTISITE: true,
  SUBDOMAIN_INSTALL: false,
  DOMAIN_CURRENT_SITE: '127.0.0.1',
  PATH_CURRENT_SITE: '/',
};

async function waitFor(check) {
  for (let tries = 0; tries < 600; tries++) {
    if (
      await Promise.resolve()
        .then(check)
        .catch(() => false)
    )
      return;
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${check}`);
}

/** It ends with this process, also if the set-up fails half-way. */
function startServer(command, args) {
  const child = spawn(command, args, { stdio: 'ignore' });
  child.unref();
  process.on('exit', () => child.kill('SIGKILL'));
  return child;
}

async function startDatabase(folder) {
  const socket = join(folder, 'mysql.sock');
  const options = [
    '--no-defaults',
    `--datadir=${join(folder, 'data')}`,
    `--user=${userInfo().username}`,
  ];
  execFileSync(
    'mariadb-install-db',
    [...options, '--auth-root-authentication-method=normal', '--skip-test-db'],
    { stdio: 'ignore' },
  );
  const server = startServer('/usr/sbin/mariadbd', [
    ...options,
    '--skip-networking',
    `--socket=${socket}`,
  ]);
  await waitFor(
    () =>
      existsSync(socket) &&
      execFileSync('mariadb', [
        '--no-defaults',
        '-S',
        socket,
        '-uroot',
        '-e',
        'CREATE DATABASE wordpress',
      ]),
  );
  return { socket, server };
}

function configuration(socket, origin, more) {
  const constants = {
    DB_NAME: 'wordpress',
    DB_USER: 'root',
    DB_PASSWORD: '',
    DB_HOST: `localhost:${socket}`,
    DB_CHARSET: 'utf8mb4',
    WP_HOME: origin,
    WP_SITEURL: origin,
    WP_HTTP_BLOCK_EXTERNAL: true,
    DISABLE_WP_CRON: true,
    FS_METHOD: 'direct',
    ...more,
  };
  const lines = Object.entries(constants).map(
    ([name, value]) => `define('${name}', ${JSON.stringify(value)});`,
  );
  return `<?php ${lines.join('\n')} $_SERVER += ['HTTP_HOST' => '127.0.0.1', 'REQUEST_URI' => '/'];
    $table_prefix = 'wp_'; require_once ABSPATH . 'wp-settings.php';`;
}

/** Starts a WordPress of its own on loopback, with the user `author`. `php(code)` runs code inside it. */
export async function startWordPress(folder) {
  const database = await startDatabase(folder);
  const site = join(folder, 'site');
  const origin = `http://127.0.0.1:${await freePort()}`;
  execFileSync('cp', ['-rL', WORDPRESS, site]);
  rmSync(join(site, 'wp-config.php'), { force: true });
  writeFileSync(join(site, 'wp-config.php'), configuration(database.socket, origin));
  for (const name of ['plugins', 'themes'])
    mkdirSync(join(site, 'wp-content', name), { recursive: true });
  execFileSync('cp', [
    '-rLn',
    '/var/lib/wordpress/wp-content/themes/twentytwentythree',
    join(site, 'wp-content/themes'),
  ]);
  const php = (code, prelude = '') =>
    execFileSync(
      'php',
      ['-d', 'error_reporting=1', '-r', `${prelude} require 'wp-load.php'; ${code}`],
      { cwd: site, encoding: 'utf8' },
    );
  php(
    `require 'wp-admin/includes/upgrade.php';
    wp_install('Test', 'admin', 'admin@example.com', false, '', '${PASSWORD}');
    update_option('show_avatars', 0);
    update_option('permalink_structure', '');
    wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'user_email' => 'author@example.com', 'role' => 'author']);`,
    "define('WP_INSTALLING', true); function wp_new_blog_notification() {}",
  );
  const server = startServer('php', ['-S', new URL(origin).host, '-t', site]);
  await waitFor(async () => (await fetch(origin)).ok);
  return {
    origin,
    folder: site,
    php,
    /** Only `php` works afterwards, since a network takes no port. */
    becomeNetwork() {
      php(`require_once 'wp-admin/includes/upgrade.php';
        foreach ($wpdb->tables('ms_global') as $name => $table) $wpdb->$name = $table;
        install_network();
        populate_network(1, '127.0.0.1', 'admin@example.com', 'Network');`);
      writeFileSync(join(site, 'wp-config.php'), configuration(database.socket, origin, NETWORK));
    },
    /** Gives a `php` that runs as a request to the network's new site does, with that site's plugins. */
    addSite(name) {
      php(`wp_insert_site(['domain' => '127.0.0.1', 'path' => '/${name}/']);`);
      return (code) => php(code, `$_SERVER['REQUEST_URI'] = '/${name}/';`);
    },
    stop: () => [server, database.server].forEach((child) => child.kill('SIGKILL')),
  };
}
