import { createComponent } from '@lit/react';
import * as React from 'react';
import { HEIGHT } from '../shell/view/usual-height.js';

type Props = React.HTMLAttributes<HTMLElement>;

/**
 * A server renders the bare tag, which holds its place. `@lit/react` takes `defer-hydration` off once
 * props and listeners are set, so the element opens no game for the wrong player, and no event is missed.
 */
export function componentOf(
  tagName: string,
  elementClass: new () => HTMLElement,
  events: Record<string, string>,
  hasHeight: boolean,
): React.ComponentType<Props> {
  const Inner = createComponent({
    react: React,
    tagName,
    elementClass,
    events,
  }) as React.ElementType;
  const Outer = React.forwardRef<HTMLElement, Props>(({ style, ...props }, ref) => {
    const place = {
      display: props.hidden ? undefined : 'block',
      height: hasHeight ? HEIGHT : undefined,
    };
    return React.createElement(Inner, {
      ...props,
      ref,
      'defer-hydration': '',
      style: { ...place, ...style },
    });
  });
  return Object.assign(Outer, { displayName: tagName });
}
