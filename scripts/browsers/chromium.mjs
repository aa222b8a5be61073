import puppeteer from 'puppeteer-core';
import { requireBrowser } from './find.mjs';

/** Each starts a process for every new window, which doubles what a fresh profile costs. */
const UNUSED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
];

export function chromiumOptions() {
  return {
    executablePath: requireBrowser('chromium'),
    headless: true,
    args: [
      '--disable-gpu',
      '--disable-quic',
      `--disable-features=${UNUSED_FEATURES}`,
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
