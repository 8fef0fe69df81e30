import { drawerOf } from '../shared/element/draw';
import { WIDGETS } from './all';

export const draw = drawerOf(WIDGETS);

export const codeOf = async (name: string): Promise<unknown> =>
  WIDGETS.find((widget) => widget.name === name)?.load();
