import { messageTable } from '../../shell/index.js';

export const messages = messageTable('qombi-learn', {
  shape: 'Shape',
  count: 'Count',
  colour: 'Colour',
  fill: 'Fill',
  allAlike: 'all alike',
  allDifferent: 'all different',
  twoAndOne: 'two alike, one not',
  breaks: 'No trick, because of: {features}. Two cards are alike there, and one is not.',
  tricks: 'How many tricks?',
  trickCount: {
    one: 'There is {count} trick on the table.',
    other: 'There are {count} tricks on the table.',
  },
  bestOrder: 'Best order',
  order: {
    one: 'Take the {count} marked trick, for {points} points.',
    other: 'Take the {count} marked tricks in order, for {points} points.',
  },
  orderStep: 'Trick {rank}: {cards}.',
  tutorial: 'Tutorial',
  step: 'Step {step} of {count}',
  lesson1:
    'Three cards are a trick if each feature is all alike or all different. Here only the count varies. Which card completes the trick?',
  lesson2: 'Now two features vary. Each must be different on all three cards.',
  lesson3: 'Go through the four features one by one. Any two cards have exactly one partner.',
  lesson4: 'A trick in which nothing is alike is worth the most. Can you find it?',
  right: 'Right: that is a trick.',
  next: 'Next',
  done: 'Play',
});
