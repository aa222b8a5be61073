async function cardsIn(player, pile) {
  const [group] = await player.all('group', new RegExp(`^${pile},`));
  return group?.descendants.filter(({ role }) => role === 'option') ?? [];
}

async function isOver(player) {
  const [hint] = await player.all('button', /^Hint$/);
  return hint.disabled;
}

async function turnQuickTapOff(player) {
  for (const name of [/^Menu$/, /^Settings/]) {
    await player.press(name);
    await player.calm();
  }
  await player.use(await player.find('checkbox', /obvious move/), ' ');
  await player.press(/^Close$/);
  await player.calm();
}

async function followHint(player, hint) {
  const [, card, from, to] = /^Hint: (.*), from (.*) to (?:.* in )?(.*?)\./.exec(hint) ?? [];
  if (!card) {
    const [finish] = await player.all('button', /^Finish$/);
    return player.use(finish ?? (await cardsIn(player, 'Stock')).at(-1), ' ');
  }
  const lifted = (await cardsIn(player, from)).findLast(({ name }) => name.startsWith(card));
  await player.use(lifted, ' ');
  if (!(await player.heard()).startsWith('Picked up')) {
    await player.use(lifted, ' ');
  }
  await player.use((await cardsIn(player, to)).at(-1), ' ');
}

export async function playPatience(player) {
  await turnQuickTapOff(player);
  for (let move = 0; !(await isOver(player)); move++) {
    await player.press(/^Hint$/);
    if (!move) await player.calm().then(() => player.press(/^Give me a hint$/));
    const hint = await player.until(async () => {
      const heard = await player.heard();
      return heard.startsWith('Hint') ? heard : await isOver(player);
    });
    if (hint === true) return;
    if (move === 30) await player.pose('middle');
    await followHint(player, hint);
  }
}

/** The computer players take their time, which only a person needs. */
function hurryTimers() {
  const { setTimeout } = window;
  window.setTimeout = (work, delay) => setTimeout(work, delay / 30);
}

export async function playHearts(player) {
  await player.page.evaluate(hurryTimers);
  for (let step = 0; !(await player.all('button', /^Share$/)).length; step++) {
    const next = await player.until(async () => {
      const nodes = await player.look();
      const named = (pattern) => nodes.find(({ name }) => pattern.test(name));
      const button = nodes.find(
        ({ role, name }) => role === 'button' && /^(Pass|Deal)$/.test(name),
      );
      if (named(/^Share$/)) return true;
      if (button || !named(/^Your turn|Choose three/)) return button;
      const { descendants = [] } = named(/^Your hand, \d/) ?? {};
      return descendants.findLast(({ role, disabled }) => role === 'option' && !disabled);
    });
    if (step === 9) await player.pose('middle');
    if (next !== true) await player.use(next);
  }
}
