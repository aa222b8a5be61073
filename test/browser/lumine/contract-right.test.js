import '../../../src/lumine/lumine-sweeper.ts';
import { lumineRight } from '../../subjects/lumine.js';
import { describeContract } from '../../support/contract.js';

describeContract(lumineRight, { hostPages: false });
