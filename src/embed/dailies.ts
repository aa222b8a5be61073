export { readDailies } from '../shell/occasions/read-dailies.js';
