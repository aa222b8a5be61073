import 'parlour-elements/qombi-game';
import { qombi } from '../../subjects/qombi.js';
import { describeContract } from '../../support/contract.js';

describeContract(qombi, { faultsEverywhere: true });
