import { onDemand } from '../../shared/ui/lazy';

export const SetDialog = onDemand(async () => (await import('./changes/SetDialogs')).SetDialog);
export const CloneDialog = onDemand(async () => (await import('./changes/SetDialogs')).CloneDialog);
export const RulesDialog = onDemand(async () => (await import('./changes/RulesDialog')).RulesDialog);
export const DevicesDialog = onDemand(async () => (await import('./changes/DevicesDialog')).DevicesDialog);
export const ScheduleDialog = onDemand(async () => (await import('./changes/ScheduleDialog')).ScheduleDialog);
export const UpdateDialog = onDemand(async () => (await import('./changes/UpdateDialog')).UpdateDialog);
