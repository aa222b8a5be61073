import 'parlour-elements/card-table';
import {
  freecell,
  hearts,
  klondike,
  memory,
  pyramid,
  spider,
  tripeaks,
} from '../../subjects/cards.js';
import { describeContract } from '../../support/contract.js';

describeContract(klondike);
describeContract(freecell, { hostPages: false });
describeContract(spider, { hostPages: false });
describeContract(hearts, { hostPages: false });
describeContract(pyramid, { hostPages: false });
describeContract(tripeaks, { hostPages: false });
describeContract(memory, { hostPages: false });
