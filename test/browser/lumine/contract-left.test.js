import '../../../src/lumine/lumine-sweeper.ts';
import { lumineLeft } from '../../subjects/lumine.js';
import { describeContract } from '../../support/contract.js';

describeContract(lumineLeft);
