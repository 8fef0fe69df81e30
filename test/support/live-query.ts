import { screenOf } from './screen';

/** The live query pages, by role and label. */
export function queryScreenOf(root) {
  const editor = root.getByRole('textbox', { name: 'SQL' });
  const view = screenOf(root);
  return {
    ...view,
    editor,
    summary: view.region('Summary'),
    targets: view.region('Targets'),
    go: (name) =>
      root.getByRole('navigation', { name: 'Live query pages' }).getByRole('button', { name }).click(),
    async write(name, sql) {
      await root.getByLabel('Name', { exact: true }).fill(name);
      await editor.fill(sql);
    },
    async sendTo(kind, ...names) {
      await root.getByLabel('Send to').selectOption(kind);
      for (const name of names) {
        if (kind === 'Chosen devices') await root.getByLabel('Find devices').fill(name);
        await view.facet(kind).getByRole('checkbox', { name }).check();
      }
    },
  };
}
