import puppeteer from 'puppeteer-core';
import { requireBrowser } from './find.mjs';

export function chromiumOptions() {
  return {
    executablePath: requireBrowser('chromium'),
    headless: true,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  };
}

export function launchChromium(options = {}) {
  return puppeteer.launch({ ...chromiumOptions(), ...options });
}
