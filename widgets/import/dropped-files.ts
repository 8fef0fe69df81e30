export interface NamedFile {
  /** With its folders, where it came in one. */
  name: string;
  file: File;
}

async function filesOf(entry: FileSystemEntry): Promise<NamedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ name: entry.fullPath.replace(/^\//, ''), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: NamedFile[][] = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return files.flat();
    files.push(...(await Promise.all(entries.map(filesOf))));
  }
}

/** Hidden files in a folder are left alone. A numeric order puts the forwarder's files in order of time. */
function tidied(files: NamedFile[]): NamedFile[] {
  const collator = new Intl.Collator('en', { numeric: true });
  return files.filter(({ name }) => !name.includes('/.')).sort((a, b) => collator.compare(a.name, b.name));
}

export function chosenFiles(list: FileList | null): NamedFile[] {
  return tidied(Array.from(list ?? [], (file) => ({ name: file.webkitRelativePath || file.name, file })));
}

/** Call it during the drop event, after which the browser takes the items away. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<NamedFile[]> {
  const entries = Array.from(items, (item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  return entries.length === 0 ? chosenFiles(files) : tidied((await Promise.all(entries.map(filesOf))).flat());
}
