import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../serve.mjs';
import { requireBrowser } from './find.mjs';

const BUTTONS = { left: 0, middle: 1, right: 2 };
const KEY_CODES = {
  Backspace: 0x03,
  Tab: 0x04,
  Enter: 0x06,
  Shift: 0x08,
  Control: 0x09,
  Alt: 0x0a,
  Escape: 0x0c,
  PageUp: 0x0e,
  PageDown: 0x0f,
  End: 0x10,
  Home: 0x11,
  ArrowLeft: 0x12,
  ArrowUp: 0x13,
  ArrowRight: 0x14,
  ArrowDown: 0x15,
  Delete: 0x17,
  ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`F${index + 1}`, 0x31 + index])),
};

function webDriverKey(key) {
  return key in KEY_CODES ? String.fromCharCode(0xe000 + KEY_CODES[key]) : key;
}

/** A launcher for the test runner that drives WebKitGTK over WebDriver. It needs an X display. */
export class WebKitLauncher {
  name = 'WebKit';
  type = 'puppeteer';
  concurrency = 1;
  #driver;
  #address;
  #session = '';
  #started;
  #active = new Set();

  constructor({ width, height }) {
    // The window's own bars take some of its height.
    this.size = { width, height: height + 100 };
  }

  async startSession(id, url) {
    await (this.#started ??= this.#start());
    // A browser for each file: after two buttons were down at once, WebKit keeps one pressed.
    this.#session = `/session/${(await this.#send('POST', '/session', { capabilities: {} })).sessionId}`;
    await this.#send('POST', '/window/rect', this.size);
    this.#active.add(id);
    await this.#send('POST', '/url', { url });
  }

  async stopSession(id) {
    await this.#closeBrowser();
    this.#active.delete(id);
    return {};
  }

  isActive(id) {
    return this.#active.has(id);
  }

  async getBrowserUrl() {
    return this.#send('GET', '/url');
  }

  async stop() {
    await this.#closeBrowser();
    this.#driver?.kill();
  }

  /** As much of Puppeteer's page as our input commands use. */
  getPage() {
    const act = (type, ...actions) =>
      this.#send('POST', '/actions', { actions: [{ type, id: type, actions }] });
    const key = (type, name) => ({ type, value: webDriverKey(name) });
    const button = (type, { button: name = 'left' } = {}) => ({ type, button: BUTTONS[name] });
    const moveTo = (x, y) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
    return {
      keyboard: {
        down: (name) => act('key', key('keyDown', name)),
        up: (name) => act('key', key('keyUp', name)),
        press: (name) => act('key', key('keyDown', name), key('keyUp', name)),
      },
      mouse: {
        move: (x, y) => act('pointer', moveTo(x, y)),
        down: (options) => act('pointer', button('pointerDown', options)),
        up: (options) => act('pointer', button('pointerUp', options)),
        click: (x, y, options) =>
          act(
            'pointer',
            moveTo(x, y),
            button('pointerDown', options),
            button('pointerUp', options),
          ),
      },
    };
  }

  async #start() {
    const port = await freePort();
    const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' };
    this.#driver = spawn(requireBrowser('webkit'), [`--port=${port}`], { stdio: 'ignore', env });
    this.#address = `http://127.0.0.1:${port}`;
    for (
      let tries = 0;
      tries < 100 && !(await this.#send('GET', '/status').catch(() => false));
      tries++
    ) {
      await sleep(100);
    }
  }

  async #closeBrowser() {
    if (this.#session) await this.#send('DELETE', '').catch(() => undefined);
    this.#session = '';
  }

  async #send(method, path, body) {
    const response = await fetch(this.#address + this.#session + path, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }
}
