export { readDailies } from '../shell/storage/read-dailies.js';
