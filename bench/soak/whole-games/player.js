import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 15_000;
/** A second press sooner than this may be taken for a slip. */
const CALM_MS = 470;

/** Sees a page only through its accessibility tree, and acts on it with a hand of `hands.js`. */
export class Player {
  inputs = 0;
  #lastUsed;
  #poses = new Set();

  constructor(page, session, hand, name) {
    Object.assign(this, { page, session, hand, name });
  }

  /** All nodes in reading order, each with its `role`, `name`, states and `descendants`. */
  async look() {
    const { nodes } = await this.session.send('Accessibility.getFullAXTree');
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const flatten = ({ ignored, role, name, properties = [], childIds = [], backendDOMNodeId }) => {
      const descendants = childIds.flatMap((id) => (byId.has(id) ? flatten(byId.get(id)) : []));
      if (ignored) return descendants;
      const states = Object.fromEntries(properties.map((state) => [state.name, state.value.value]));
      const node = { ...states, role: role.value, name: name?.value ?? '', backendDOMNodeId };
      return [{ ...node, descendants }, ...descendants];
    };
    return flatten(nodes[0]);
  }

  async all(role, pattern = /./) {
    return (await this.look()).filter((node) => node.role === role && pattern.test(node.name));
  }

  async until(check, wanted = check) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(20)) {
      const result = await check();
      if (result) return result;
    }
    await this.pose('stuck');
    throw new Error(`Gave up waiting for ${wanted}`);
  }

  find(role, pattern) {
    const enabled = async () => (await this.all(role, pattern)).find(({ disabled }) => !disabled);
    return this.until(enabled, `a ${role} named ${pattern}`);
  }

  /** What the live region last said. */
  async heard() {
    const { descendants } = (await this.all('status', /^/)).at(-1);
    return descendants.find(({ role }) => role === 'StaticText')?.name ?? '';
  }

  async use(node, key = 'Enter') {
    if (node.backendDOMNodeId === this.#lastUsed) await this.calm();
    this.#lastUsed = node.backendDOMNodeId;
    await this.hand(this, node, key);
    await this.page.evaluate(() => window.game.updateComplete);
  }

  calm() {
    return sleep(CALM_MS);
  }

  async press(name) {
    await this.use(await this.find('button', name));
  }

  async key(key) {
    this.inputs++;
    await this.page.keyboard.press(key);
  }

  /** Runs a function in the page, on the element behind a node. */
  async onElement({ backendDOMNodeId: backendNodeId }, work) {
    const { object } = await this.session.send('DOM.resolveNode', { backendNodeId });
    const { result } = await this.session.send('Runtime.callFunctionOn', {
      objectId: object.objectId,
      functionDeclaration: `function () { return (${work})(this); }`,
      returnByValue: true,
    });
    return result.value;
  }

  /** Takes a screenshot, the first time for each moment. */
  async pose(moment) {
    const folder = process.env.PARLOUR_PICTURES;
    if (!folder || this.#poses.has(moment)) return;
    this.#poses.add(moment);
    await sleep(700);
    await this.page.screenshot({ path: `${folder}/${this.name}-${moment}.png` });
  }
}
