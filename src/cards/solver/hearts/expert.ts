import { range } from '../../../core/lists.js';
import { Random } from '../../../core/random.js';
import { ALL_POINTS, CLUBS, Hand } from './hand.js';
import type { Knowledge } from './knowledge.js';
import { Sampler } from './sample.js';
import { avoid, burden, choose, guard, shoot, type Style } from './styles.js';

const SAMPLES = { play: 110, pass: 40 };
/** The cards to pass are three of this many most burdensome, or else those that a moon can spare. */
const PASS_FIELD = 6;
/** A seat that alone has this many points is taken to be after the moon, in every third sample. */
const SUSPECT_POINTS = 3;
/** The moon is tried only if it comes off in this share of the samples, against players on their guard. */
const LEAST_MOON_SHARE = 0.85;

/** The seat's score for the hand, less the mean of the others'. */
function costOf({ points }: Hand, seat: number): number {
  const shooter = points.indexOf(ALL_POINTS);
  if (shooter >= 0) return shooter === seat ? -ALL_POINTS : ALL_POINTS / 3;
  return points[seat] - (ALL_POINTS - points[seat]) / 3;
}

function playOut(hand: Hand, styles: Style[]): void {
  while (hand.tricks < 13) hand.play(choose(hand, styles[hand.seat]));
}

function ranked(hand: Hand, seat: number, style: Style): number[] {
  const cards = range(64).filter((card) => (hand.held[seat * 4 + (card >> 4)] >> (card & 15)) & 1);
  hand.seat = seat;
  return cards.sort((first, second) => style(hand, second) - style(hand, first));
}

function passChoices(known: Hand, seat: number): number[][] {
  const field = ranked(known, seat, burden).slice(0, PASS_FIELD);
  const triples = field.flatMap((first, one) =>
    field
      .slice(one + 1)
      .flatMap((second, other) =>
        field.slice(one + other + 2).map((third) => [first, second, third]),
      ),
  );
  return [...triples, ranked(known, seat, (_, card) => -(card & 15)).slice(0, 3)];
}

function playChoices(known: Hand): number[][] {
  return [...known.playable.slice(0, known.listPlayable())].map((card) => [card]);
}

function passAround(hand: Hand, passes: number[][], distance: number): void {
  passes.forEach((cards, seat) => cards.forEach((card) => hand.take(seat, card)));
  passes.forEach((cards, seat) => cards.forEach((card) => hand.give((seat + distance) % 4, card)));
  hand.seat = range(4).find((seat) => hand.held[seat * 4 + CLUBS] & 1)!;
}

/** How each seat plays out one sample, if the expert follows a plan. */
function stylesFor(known: Hand, seat: number, plan: Style, sample: number): Style[] {
  const suspect = known.loneTaker;
  const isAlarmed =
    suspect >= 0 && suspect !== seat && known.points[suspect] >= SUSPECT_POINTS && sample % 3 === 0;
  return range(4).map((player) => {
    if (player === seat) return isAlarmed ? guard : plan;
    if (plan === shoot) return guard;
    return isAlarmed && player === suspect ? shoot : avoid;
  });
}

/**
 * Chooses a card to play, or three to pass. It deals the unseen cards many times, plays each choice
 * out, for few points and for the moon, and takes the one that costs least. The same knowledge
 * always gives the same choice.
 */
export function* job(knowledge: Knowledge): Generator<number, number[], void> {
  const { seat, isPassing, distance, points } = knowledge;
  const random = Random.from(JSON.stringify(knowledge));
  const sampler = new Sampler(knowledge);
  const choices = isPassing ? passChoices(sampler.known, seat) : playChoices(sampler.known);
  const plans = points.some((taken, other) => taken && other !== seat) ? [avoid] : [avoid, shoot];
  const trials = choices.flatMap((cards) =>
    plans.map((_, index) => ({ cards, index, cost: 0, moons: 0 })),
  );
  const samples = SAMPLES[isPassing ? 'pass' : 'play'];
  const [dealt, hand] = [new Hand(), new Hand()];
  for (let sample = 0; choices[1] && sample < samples; sample++) {
    sampler.deal(dealt, random);
    const passes = isPassing && range(4).map((player) => ranked(dealt, player, burden).slice(0, 3));
    const styles = plans.map((plan) => stylesFor(sampler.known, seat, plan, sample));
    for (const trial of trials) {
      hand.copyFrom(dealt);
      if (passes) passAround(hand, passes.with(seat, trial.cards), distance);
      else hand.play(trial.cards[0]);
      playOut(hand, styles[trial.index]);
      trial.cost += costOf(hand, seat);
      trial.moons += Number(hand.points[seat] === ALL_POINTS);
    }
    yield sample;
  }
  const sound = trials.filter(({ index, moons }) => !index || moons >= samples * LEAST_MOON_SHARE);
  return sound.reduce((best, trial) => (trial.cost < best.cost ? trial : best)).cards;
}
