// Draws the icons for a home screen from the project's own, with the margin that a mask may cut off.
import { readFileSync } from 'node:fs';
import { launchChromium } from './browsers/chromium.mjs';

const browser = await launchChromium();
const page = await browser.newPage();
await page.setContent(
  `<body style="margin:17vw;background:#1d5c63;overflow:hidden">${readFileSync('gallery/public/icon.svg')}`,
);
for (const size of [192, 512]) {
  await page.setViewport({ width: size, height: size });
  await page.screenshot({ path: `src/embed/icon-${size}.png` });
}
await browser.close();
