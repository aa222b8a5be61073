/** The build turns `./name.js?worker-source` into one script that serves that module's `job`. */
declare module '*?worker-source' {
  const source: string;
  export default source;
}
