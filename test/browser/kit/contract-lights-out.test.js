import { describeContract } from '../../support/contract.js';
import { lightsOut } from './subjects.js';

describeContract(lightsOut);
