import type { Widget } from '../shared/element/widget';
import { alertsWidget } from './alerts/widget';

export const WIDGETS: Widget[] = [alertsWidget];
