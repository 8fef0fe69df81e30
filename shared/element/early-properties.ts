/** A property set before the element was defined hides the accessor. This assigns it again, through the accessor. */
export function adoptEarlyProperties(element: HTMLElement, names: string[]): void {
  for (const name of names.filter((candidate) => Object.hasOwn(element, candidate))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
