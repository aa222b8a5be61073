import { GAME_EVENTS, type FrameCommand, type FrameReport } from './frame-messages.js';

function frames(): HTMLIFrameElement[] {
  return [...document.querySelectorAll<HTMLIFrameElement>('iframe[src*="embed.html"]')];
}

addEventListener('message', ({ source, origin, data }: MessageEvent<FrameReport | undefined>) => {
  const frame = frames().find(({ contentWindow }) => contentWindow === source);
  // A sandboxed frame has no origin to compare.
  const isOurs =
    frame &&
    (origin === 'null' ? frame.hasAttribute('sandbox') : origin === new URL(frame.src).origin);
  if (!isOurs || data?.source !== 'parlour') return;
  const { type, detail } = data;
  if (type === 'height') frame.style.height = `${Number(detail.height)}px`;
  if (GAME_EVENTS.includes(type)) {
    frame.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
});

// Frames that loaded before this script have posted their height to nobody.
for (const { contentWindow } of frames()) {
  contentWindow?.postMessage({ source: 'parlour', command: 'measure' } satisfies FrameCommand, '*');
}
