import '../../../src/quimbee/quimbee-table.ts';
import { quimbee } from '../../subjects/quimbee.js';
import { describeContract } from '../../support/contract.js';

describeContract(quimbee);
