const types = { csv: "text/csv;charset=utf-8", json: "application/json", mp4: "video/mp4", webm: "video/webm" };

/** A file whose name is `name` and the local time. */
export function stampedFile(name: string, extension: keyof typeof types, content: BlobPart): File {
  const now = new Date();
  const stamp = new Date(now.getTime() - now.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16)
    .replace(/[T:]/g, "-");
  return new File([content], `${name}-${stamp}.${extension}`, { type: types[extension] });
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Offers a text as a download, whose name is `name` and the local time. */
export function saveFile(name: string, extension: keyof typeof types, text: string | Blob): void {
  download(stampedFile(name, extension, text));
}
