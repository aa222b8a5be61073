import '../../../src/cards/card-table.ts';
import { freecell, hearts, klondike, memory, pyramid, tripeaks } from '../../subjects/cards.js';
import { describeContract } from '../../support/contract.js';

describeContract(klondike);
describeContract(freecell, { hostPages: false });
describeContract(hearts, { hostPages: false });
describeContract(pyramid, { hostPages: false });
describeContract(tripeaks, { hostPages: false });
describeContract(memory, { hostPages: false });
