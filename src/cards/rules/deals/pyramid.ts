// Written by scripts/cards/winnable-deals.mjs.
export const WINNABLE: Record<string, string> = {
  standard:
    '0opZ6ERZcO/F122c90lPZI8PTtE2FfA7gNqfdQfv9T7d5W6E5iykXvYFfwron4EHfYxTKXq4DZ9oOs8VSR3xNzteXRqkZlhj9aCA1/jpbtIof/OU2fdR61Xqypdt+e2PJ9yDKnWv/LQZ568oqf1peeLLya3+0n92xbfLtkshU3m3rtXwmMy1fLsuWegIyFjPPAQKj+PNfCy75bAT9/VLYW4ZCiLNFwQaovWvzI9pBfTawVz6vt5kd3m2rK9oYqyhWL19P1cnIbd/ZE0JUXR8wz3Ntqh2z1Ud4gIkWzEhBv7C257TYzIG9/e4LxbMzehm',
};
