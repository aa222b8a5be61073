import { FirstLoader } from './first-load.js';

const [name, files] = OWN_LOAD;

new FirstLoader({ [name]: files }).insist(name);
