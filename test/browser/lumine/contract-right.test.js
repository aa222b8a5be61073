import 'parlour-elements/lumine-sweeper';
import { lumineRight } from '../../subjects/lumine.js';
import { describeContract } from '../../support/contract.js';

describeContract(lumineRight, { hostPages: false });
