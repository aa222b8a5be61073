import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installDebianPackages } from '../debian.mjs';

const WINDOWS_FOLDERS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap(
  (name) => process.env[name] ?? [],
);
const inWindowsFolders = (path) => WINDOWS_FOLDERS.map((folder) => join(folder, path));

const BROWSERS = {
  chromium: {
    names: [
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'microsoft-edge',
    ],
    places: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      ...inWindowsFolders('Google/Chrome/Application/chrome.exe'),
      ...inWindowsFolders('Microsoft/Edge/Application/msedge.exe'),
    ],
    debian: ['chromium', 'fonts-dejavu-core'],
    darwin: 'brew install --cask google-chrome',
    win32: 'winget install Google.Chrome',
  },
  firefox: {
    names: ['firefox-esr', 'firefox'],
    places: [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      ...inWindowsFolders('Mozilla Firefox/firefox.exe'),
    ],
    debian: ['firefox-esr'],
    darwin: 'brew install --cask firefox',
    win32: 'winget install Mozilla.Firefox',
  },
  webkit: {
    names: ['WebKitWebDriver'],
    places: [],
    debian: ['webkit2gtk-driver', 'xvfb', 'xauth'],
  },
};

export const BROWSER_NAMES = Object.keys(BROWSERS);

export function findOnPath(names) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function findBrowser(name) {
  const { names, places } = BROWSERS[name];
  return (
    process.env[`PARLOUR_${name.toUpperCase()}`] ?? findOnPath(names) ?? places.find(existsSync)
  );
}

/** The path of a browser, which is installed if need be. Otherwise prints how to get it, and exits. */
export function requireBrowser(name) {
  const browser = BROWSERS[name];
  if (!browser) throw new Error(`Unknown browser "${name}". Known: ${BROWSER_NAMES.join(', ')}.`);
  if (!findBrowser(name)) installDebianPackages(browser.debian);
  if (findBrowser(name)) return findBrowser(name);
  const command = browser[process.platform] ?? `sudo apt-get install ${browser.debian.join(' ')}`;
  console.error(
    `No ${name} was found. Set PARLOUR_${name.toUpperCase()} to its path, or run:\n  ${command}`,
  );
  process.exit(1);
}

export function chosenBrowsers() {
  return (process.env.PARLOUR_BROWSERS ?? 'chromium').split(',');
}
