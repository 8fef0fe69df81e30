import type { Widget } from '../shared/element/widget';
import { alertsWidget } from './alerts/widget';
import { binaryWidget } from './binary/widget';
import { hashWidget } from './hash/widget';
import { importWidget } from './import/widget';
import { investigateWidget } from './investigate/widget';
import { processAnalysisWidget } from './process-analysis/widget';
import { reputationWidget } from './reputation/widget';
import { triageWidget } from './triage/widget';

export const WIDGETS: Widget[] = [
  alertsWidget,
  binaryWidget,
  investigateWidget,
  processAnalysisWidget,
  triageWidget,
  importWidget,
  hashWidget,
  reputationWidget,
];
