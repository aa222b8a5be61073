/**
 * - `answered`: a transaction has succeeded.
 * - `replaced`: the data under the path `detail` was imported or cleared.
 * - `merged`: data from elsewhere has joined that under the path `detail`.
 * - `changed`: something of an account is being written.
 * - `closed`: the browser ended a connection to the database.
 */
export const storageEvents = new EventTarget();
