/** What the build knows of its own files. */
declare module 'parlour:first-loads' {
  const firstLoads: import('./fetch-part.js').FirstLoads;
  export default firstLoads;
}

/** In a game's own script: the name of its first load, and that load's files. */
declare const OWN_LOAD: [name: string, files: string[]];

/** In the service worker: the files of this build. */
declare const PRECACHED: { url: string; revision: string | null; integrity?: string }[];
