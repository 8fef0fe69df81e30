/** A search screen, by role and label. `root` is a page, or one widget on it. */
export function screenOf(root) {
  const panel = root.getByRole('complementary', { name: /details$/i });
  const rows = root.getByRole('rowgroup').getByRole('row');
  const query = root.getByRole('combobox', { name: /^Search / });
  return {
    panel,
    rows,
    query,
    dialog: root.getByRole('dialog').last(),
    button: (name) => root.getByRole('button', { name, exact: true }),
    row: (text) => rows.filter({ has: (root.page?.() ?? root).getByText(text, { exact: true }) }),
    facet: (name) => root.getByRole('group', { name, exact: true }),
    toast: (text) => root.getByRole('status').getByText(text),
    tab: (name) => panel.getByRole('tab', { name }),
    section: (name) => panel.getByRole('region', { name, exact: true }),
    link: (name) => root.getByRole('link', { name, exact: true }),
    scope: (name) => root.getByRole('tab', { name, exact: true }),
    /** In a tree or a graph. */
    node: (name) => root.getByRole('treeitem', { name }),
    current: root.getByRole('treeitem', { selected: true }),
    beside: root.getByRole('complementary', { name: /^Selected / }),
    region: (name) => root.getByRole('region', { name, exact: true }),
    async search(text) {
      await query.fill(text);
      await query.press('Enter');
    },
    async open(text) {
      await rows.getByText(text, { exact: true }).first().click();
      await panel.getByRole('tab', { name: 'Overview' }).waitFor();
    },
    async choose(menu, item) {
      await root.getByRole('button', { name: menu }).click();
      await root.getByRole('menu').getByText(item, { exact: true }).click();
    },
  };
}
