import 'parlour-elements/sudoku-grid';
import { sudoku } from '../../subjects/sudoku.js';
import { describeContract } from '../../support/contract.js';

describeContract(sudoku);
