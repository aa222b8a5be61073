import 'parlour-elements/marbles-board';
import { marbles } from '../../subjects/marbles.js';
import { describeContract } from '../../support/contract.js';

describeContract(marbles);
