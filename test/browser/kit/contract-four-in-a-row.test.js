import { describeContract } from '../../support/contract.js';
import { fourInARow } from './subjects.js';

describeContract(fourInARow);
