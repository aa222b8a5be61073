import '../../../src/marbles/marbles-board.ts';
import { marbles } from '../../subjects/marbles.js';
import { describeContract } from '../../support/contract.js';

describeContract(marbles);
