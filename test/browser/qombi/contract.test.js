import '../../../src/qombi/qombi-game.ts';
import { qombi } from '../../subjects/qombi.js';
import { describeContract } from '../../support/contract.js';

describeContract(qombi);
