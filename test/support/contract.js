import { describeHands } from './contract/hands.js';
import { describeHostPages } from './contract/host-pages.js';
import { describeMembers } from './contract/members.js';
import { describeNothingLost } from './contract/nothing-lost.js';
import { describeOccasions } from './contract/occasions.js';
import { describeRandomInput } from './contract/random-input.js';
import { loadExample } from './host-page.js';
import { isChromium } from './input.js';
import { withoutMotion } from './motion.js';
import { describeStorageFaults } from './contract/storage-faults.js';

/**
 * What every game must do. A subject, from `test/subjects/`, has:
 *
 * - `name`, `tag`, `attributes` and its own `script`, and `isMain` if `bench/` should measure it;
 * - `keys`, which make at least one move when the board has the focus, and are all the game's own;
 * - optionally `move(game)`, which makes one move that does not end the game (default: the first
 *   legal one), and `finish(game)`, which plays to an end (default: legal moves at random);
 * - optionally `win(game)`, which ends a daily game so that it adds to a streak, and `usual`: attributes
 *   that leave the daily game as it is;
 * - `rules` for an example of the kit, whose `script` defines it as the page loads;
 * - `newGameKey`, as `[key, code]` on a Russian keyboard, if N does not start again;
 * - `allowsRetries` if only a win is the day's attempt;
 * - optionally `lasting`: attributes with which those keys play on for long, for `bench/`;
 * - optionally `linked`: what a friend's state has more.
 * - optionally `essence(state)`: what a friend's game has in common with a finished one, where
 *   their first states differ.
 *
 * A further game of an element whose first game runs all suites may pass `{ hostPages: false }`.
 * The faults of storage and network are the shell's, so outside Chromium one game stands for all:
 * the one with `{ faultsEverywhere: true }`.
 */
export function describeContract(subject, { hostPages = true, faultsEverywhere = false } = {}) {
  describe(`${subject.name}: the contract`, () => {
    beforeEach(() => withoutMotion());
    beforeEach(() => loadExample(subject.rules && subject.script));
    describeMembers(subject);
    describeOccasions(subject);
    if (!hostPages) return;
    if (isChromium || faultsEverywhere) {
      describeStorageFaults(subject);
      describeNothingLost(subject);
    }
    describeHostPages(subject);
    describeHands(subject);
    describeRandomInput(subject);
  });
}
