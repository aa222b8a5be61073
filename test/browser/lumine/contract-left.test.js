import 'parlour-elements/lumine-sweeper';
import { lumineLeft } from '../../subjects/lumine.js';
import { describeContract } from '../../support/contract.js';

describeContract(lumineLeft);
