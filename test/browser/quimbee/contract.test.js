import 'parlour-elements/quimbee-table';
import { quimbee } from '../../subjects/quimbee.js';
import { describeContract } from '../../support/contract.js';

describeContract(quimbee);
