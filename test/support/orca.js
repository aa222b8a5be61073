import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromiumOptions, launchChromium } from '../../scripts/browsers/chromium.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { awaitGame } from './pages.js';

export const ORCA_PACKAGES =
  'orca speech-dispatcher at-spi2-core xvfb xauth xdotool dbus-x11 openbox'.split(' ');

const PATIENCE_MS = 20_000;

/**
 * Orca's own log is buffered, and costs more than all else, so this prints only what it says.
 * Reading a new page aloud would move the focus at times of its own.
 */
const CUSTOMIZATIONS = `
import orca.debug, orca.settings
orca.settings.sayAllOnLoad = False
def println(level, text='', *rest, **named):
    if 'SPEECH OUTPUT' in text: print(text.replace('\\n', ' '), flush=True)
orca.debug.println = println
`;

const DESKTOP = `
openbox &
/usr/libexec/at-spi-bus-launcher --launch-immediately &
sleep 1
for name in DISPLAY XAUTHORITY DBUS_SESSION_BUS_ADDRESS; do echo "SETTING $name=$(printenv $name)"; done
exec /usr/bin/python3 /usr/bin/orca
`;

/** Orca on a desktop of its own, with Chromium in a window. Keys reach Orca first, as a person's do. */
export class Orca {
  /** All that it has said. */
  speech = [];
  keys = 0;
  #read = 0;
  #home = mkdtempSync(join(tmpdir(), 'parlour-orca-'));
  #env;
  #desktop;
  #browser;
  #server;

  async start() {
    const home = this.#home;
    mkdirSync(join(home, '.local/share/orca'), { recursive: true });
    writeFileSync(join(home, '.local/share/orca/orca-customizations.py'), CUSTOMIZATIONS);
    // Where a voice is installed, it would wait for a sound card.
    mkdirSync(join(home, '.config/speech-dispatcher'), { recursive: true });
    writeFileSync(
      join(home, '.config/speech-dispatcher/speechd.conf'),
      'AudioOutputMethod "libao"\n',
    );
    writeFileSync(join(home, '.libao'), 'default_driver=null\n');
    this.#env = {
      PATH: process.env.PATH,
      LANG: 'C.UTF-8',
      HOME: home,
      TMPDIR: home,
      XDG_RUNTIME_DIR: home,
      ACCESSIBILITY_ENABLED: '1',
      GSETTINGS_BACKEND: 'memory',
    };
    const command = ['-a', '-s', '-screen 0 1100x800x24', 'dbus-run-session', 'sh', '-c', DESKTOP];
    this.#desktop = spawn('xvfb-run', command, {
      env: this.#env,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    createInterface(this.#desktop.stdout).on('line', (line) => this.#take(line));
    await this.hear(/Screen reader on/);
    this.#server = await serve({ folder: 'dist/cdn' });
    const args = [...chromiumOptions().args, '--force-renderer-accessibility', '--start-maximized'];
    this.#browser = await launchChromium({
      headless: false,
      defaultViewport: null,
      env: this.#env,
      args,
    });
  }

  async stop() {
    await this.#browser?.close();
    this.#server?.close();
    if (this.#desktop?.exitCode === null) {
      process.kill(-this.#desktop.pid, 'SIGTERM');
      await once(this.#desktop, 'exit');
    }
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Opens a game, and goes to its board by Tab. Gives the page. */
  async open(markup) {
    const [page] = await this.#browser.pages();
    this.#server.pages['/'] = htmlPage(
      `<script src="parlour.js"></script><a href="#">Start</a>${markup}`,
    );
    await page.goto(this.#server.origin);
    await awaitGame(page, /[\w-]+/.exec(markup)[0]);
    await page.bringToFront();
    await this.quiet();
    await page.focus('a');
    await this.quiet();
    while (
      !(await page.evaluate(() => window.game.shadowRoot.activeElement?.matches('[data-focus]')))
    ) {
      await this.ask('Tab', /./);
      await this.quiet();
    }
    return page;
  }

  /** Takes a key's name as `xdotool` has it. */
  press(key) {
    this.#read = this.speech.length;
    this.keys++;
    spawnSync('xdotool', ['key', key], { env: this.#env });
  }

  /** Waits until what has been said since the last key matches, and gives the match. */
  async hear(pattern) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(15)) {
      const match = pattern.exec(this.heard);
      if (match) return match;
    }
    throw new Error(
      `Orca did not say ${pattern}. It last said: ${this.speech.slice(-8).join(' | ')}`,
    );
  }

  ask(key, pattern) {
    this.press(key);
    return this.hear(pattern);
  }

  /** What has been said since the last key, an utterance a line. */
  get heard() {
    return this.speech.slice(this.#read).join('\n');
  }

  async quiet() {
    for (let count = -1; count !== this.speech.length; await sleep(400)) count = this.speech.length;
  }

  #take(line) {
    const [, name, value] = /^SETTING (\w+)=(.*)/.exec(line) ?? [];
    const said = /SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|None|$)/.exec(line)?.[1].trim();
    if (name) this.#env[name] = value;
    if (said) this.speech.push(said);
  }
}
