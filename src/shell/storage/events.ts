/**
 * - `answered`: a transaction has succeeded.
 * - `replaced`: the data under the path `detail` was imported or cleared.
 * - `closed`: the browser ended a connection to the database.
 */
export const storageEvents = new EventTarget();
