/** Steps on the screens for people, roles and signing in. */
import { expect } from './browser';

export async function signIn(page, email, password) {
  await page.getByLabel('E-mail address').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

export async function choosePassword(root, password) {
  await root.getByLabel('New password', { exact: true }).fill(password);
  await root.getByLabel('New password again').fill(password);
  await root.getByLabel('New password again').press('Enter');
}

export const valueOf = (page, name) => page.getByRole('group', { name, exact: true }).textContent();
export const pages = (page) => page.getByRole('navigation').getByRole('link');
export const mark = (view, name) => view.panel.getByRole('img', { name, exact: true });

/** Presses a dialog's last button, and waits for it to go. */
export async function submit(view, label) {
  await view.dialog.getByRole('button', { name: label, exact: true }).click();
  await expect(view.dialog).toHaveCount(0);
}
