import { describeContract } from '../../support/contract.js';
import { quillet } from './subjects.js';

describeContract(quillet);
