import { until } from '../games.js';

const BUTTONS = { a: 0, b: 1, y: 3, l: 4, r: 5, start: 9, up: 12, down: 13, left: 14, right: 15 };

afterEach(() => delete navigator.getGamepads);

/** No driver can press a gamepad's buttons, so this stands in for one. Gives a function that taps them. */
export function plugInGamepad(...others) {
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
  let polls = 0;
  navigator.getGamepads = () => (
    polls++,
    [null, ...others, { mapping: 'standard', buttons, axes: [0, 0] }]
  );
  dispatchEvent(new Event('gamepadconnected'));
  return async (...names) => {
    for (const name of names) {
      for (const pressed of [true, false]) {
        const before = polls;
        buttons[BUTTONS[name]].pressed = pressed;
        await until(() => polls > before);
      }
    }
  };
}
