import { createRoot } from 'react-dom/client';
import { adoptStyles } from '../ui/sheet';
import type { Draw } from './register';
import type { Widget } from './widget';
import { WidgetRoot } from './WidgetRoot';

/** Draws these widgets into their elements. */
export function drawerOf(all: Widget[]): Draw {
  return (name, container) => {
    const widget = all.find((candidate) => candidate.name === name);
    adoptStyles(container);
    const root = createRoot(container);
    return {
      show: (props) =>
        root.render(widget && <WidgetRoot {...{ widget, all, props }} host={container.host} />),
      remove: () => root.unmount(),
    };
  };
}
