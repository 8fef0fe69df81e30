import { onDemand } from '../../shared/ui/lazy';

export const ApprovalDialog = onDemand(async () => (await import('./changes/ApprovalDialog')).ApprovalDialog);
export const ApproveDialog = onDemand(async () => (await import('./changes/ApproveDialog')).ApproveDialog);
export const UnapproveDialog = onDemand(
  async () => (await import('./changes/UnapproveDialog')).UnapproveDialog,
);
export const UploadDialog = onDemand(async () => (await import('./changes/UploadDialog')).UploadDialog);
export const BlockingDialog = onDemand(async () => (await import('./changes/BlockingDialog')).BlockingDialog);
