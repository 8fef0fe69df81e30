import { drawerOf } from '../shared/element/draw';
import { WIDGETS } from './all';

export const draw = drawerOf(WIDGETS);
