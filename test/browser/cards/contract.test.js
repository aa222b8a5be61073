import '../../../src/cards/card-table.ts';
import { freecell, hearts, klondike } from '../../subjects/cards.js';
import { describeContract } from '../../support/contract.js';

describeContract(klondike);
describeContract(freecell, { hostPages: false });
describeContract(hearts, { hostPages: false });
