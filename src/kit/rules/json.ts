const DEEPEST = 64;

/** Where a value holds something that JSON would lose, as `.cards[3] is a Set`. */
export function faultInJson(value: unknown, depth = 0): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (typeof value !== 'object')
    return value === undefined ? ' is undefined' : ` is a ${typeof value}`;
  if (depth > DEEPEST) return ` is nested more than ${DEEPEST} deep, or holds itself`;
  const isList = Array.isArray(value);
  const maker: string = Object.getPrototypeOf(value)?.constructor?.name ?? 'Object';
  if (!isList && maker !== 'Object') return ` is a ${maker}`;
  // A member that is undefined reads the same when it has been left out.
  const parts = isList
    ? [...value.entries()]
    : Object.entries(value).filter(([, part]) => part !== undefined);
  for (const [key, part] of parts) {
    const fault = faultInJson(part, depth + 1);
    if (fault) return (isList ? `[${key}]` : `.${key}`) + fault;
  }
  return undefined;
}

/** Makes a change in place throw, before it can reach a save. */
export function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || !value || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
