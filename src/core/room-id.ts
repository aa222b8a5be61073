/** A room's id starts with the name of its rules, so that an element knows which game to show. */
export function gameOfRoom(id: string | undefined): string | undefined {
  return /^([\w-]{1,64})-[a-z\d]{16}$/.exec(id ?? '')?.[1];
}
