import { define } from '../../shell/define.js';
import '../lumine-sweeper.js';
import { SkinMaker } from './element.js';

define('lumine-skin-maker', SkinMaker);
