/** Beside English. Each has a file of its name in every folder `languages/`. */
export const LANGUAGES = ['de', 'es', 'fr', 'ja'];
