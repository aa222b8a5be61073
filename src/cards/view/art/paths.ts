/** For each command, which of its numbers are along x or y, radii, or to be left alone. */
const ROLES: Record<string, string> = { h: 'x', v: 'y', a: 'rr...xy' };

/**
 * Path data, scaled and then moved. A negative scale turns it half round. A whole face is then a few
 * paths with no transform, each of which would cost the browser work in every frame.
 */
export function placed(path: string, x: number, y: number, scale: number): string {
  return path.replace(/([a-z])([^a-z]*)/gi, (_, command: string, numbers: string) => {
    const roles = ROLES[command.toLowerCase()] ?? 'xy';
    const shift: Record<string, number> = command < 'a' ? { x, y } : {};
    const values = (numbers.match(/-?(\d*\.\d+|\d+)/g) ?? []).map((number, index) => {
      const role = roles[index % roles.length];
      if (role === '.') return number;
      const scaled = Number(number) * (role === 'r' ? Math.abs(scale) : scale);
      return Math.round((scaled + (shift[role] ?? 0)) * 100) / 100;
    });
    return command + values.join(' ');
  });
}
