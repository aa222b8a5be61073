/** Links between the files of `docs/` lead nowhere here, so only their words are kept. */
export function forStorybook(guide: string): string {
  return guide.replace(/\[([^\]]+)\]\((?!https?:|#)[^)]+\)/g, '$1');
}
