const RESULT = /\d of 3 stars|Game over|Winner|wins/;
const CARD_OR_PLACE = /(?: of (?:clubs|diamonds|hearts|spades)|face-down card|empty)/;

/** Goes to a pile by the arrows. Orca names each pile as the cursor enters it. */
class Walker {
  #order = [];
  #isRound = false;
  #here;

  constructor(orca) {
    this.orca = orca;
  }

  async #step(key) {
    await this.orca.ask(key, /panel\.\n(?!.*panel).+/);
    this.#here = [...this.orca.heard.matchAll(/^(.*?), \d+ cards?.* panel/gm)].at(-1)[1];
    this.#isRound ||= this.#order.includes(this.#here);
    if (!this.#order.includes(this.#here)) this.#order.push(this.#here);
  }

  /** Goes once round the table, and gives its piles. */
  async survey() {
    while (!this.#isRound) await this.#step('Right');
    return this.#order;
  }

  async goTo(pile) {
    const { length } = this.#order;
    const ahead = (this.#order.indexOf(pile) - this.#order.indexOf(this.#here) + length) % length;
    const isBehind = this.#isRound && !pile.startsWith('Row') && ahead > length / 2;
    do await this.#step(isBehind ? 'Left' : 'Right');
    while (this.#here !== pile);
  }
}

async function followHint(orca, walker, [, card, from, to]) {
  await walker.goTo(from);
  while (!orca.heard.includes(card)) await orca.ask('Up', CARD_OR_PLACE);
  if (/foundation|Cleared/.test(to)) return orca.ask('Return', /: .*\./);
  await orca.ask('space', /Picked up/);
  await walker.goTo(to);
  return orca.ask('space', /: .*\./);
}

export async function playPatience(orca) {
  const walker = new Walker(orca);
  await orca.ask('h', /Give me a hint/);
  for (let key = 'Return'; !RESULT.test(orca.heard); key = 'h') {
    const [said] = await orca.ask(key, new RegExp(`Hint: .*|not possible now|${RESULT.source}`));
    const move = /^Hint: (.*), from (.*) to (?:.* in )?(.*?)\./.exec(said);
    if (!said.startsWith('Hint')) return void (await orca.hear(RESULT));
    // A game that is finishing itself takes the hinted card away, and ends.
    if (move)
      await followHint(orca, walker, move).catch((error) =>
        orca.hear(RESULT).catch(() => Promise.reject(error)),
      );
    else await orca.ask(said.includes('Finish') ? 'f' : 'd', /: .*\./);
  }
}

export async function playMemory(orca) {
  const walker = new Walker(orca);
  const places = new Map();
  const flip = async (place) => {
    await walker.goTo(place);
    const [, card] = await orca.ask('Return', /Turned up in .*?: (.*?)\./);
    return card;
  };
  const all = await walker.survey();
  const found = new Set();
  for (const [index, place] of all.entries()) {
    const card = await flip(place);
    if (index % 2 && places.get(card)?.[0] === all[index - 1]) found.add(card);
    places.set(card, [...(places.get(card) ?? []), place]);
  }
  for (const [card, pair] of places)
    if (!found.has(card)) for (const place of pair) await flip(place);
  await orca.hear(RESULT);
}

export async function playHearts(orca, page) {
  // The computer players take their time, which only a person needs.
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (work, delay) => setTimeout(work, delay / 10);
  });
  for (let next = 'Choose'; !RESULT.test(next);) {
    if (next === 'Choose') {
      for (let count = 0; count < 3; count++) await orca.ask('Return', /Cards to pass/);
      orca.press('p');
    } else if (next === 'Your turn') orca.press('Return');
    else {
      await orca.quiet();
      if (RESULT.test(orca.heard)) return;
      orca.press('d');
    }
    [next] = await orca.hear(
      new RegExp(`Your turn|Choose(?= three)|Points this hand|${RESULT.source}`),
    );
  }
}
