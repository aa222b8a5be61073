/** `svh` stays the same while a phone's address bar comes and goes, so nothing shifts. */
export const HEIGHT = 'var(--parlour-height,clamp(260px,100svh,640px))';
