export const WINNABLE: Record<string, string> = {};
