import { define } from '../../shell/index.js';
import { SkinMaker } from './element.js';
import '../lumine-sweeper.js';

define('lumine-skin-maker', SkinMaker);
