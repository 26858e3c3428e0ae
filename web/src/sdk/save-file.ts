const types = { csv: "text/csv;charset=utf-8", json: "application/json" };

/** Offers a text as a download, whose name is `name` and the local time. */
export function saveFile(name: string, extension: keyof typeof types, text: string | Blob): void {
  const now = new Date();
  const stamp = new Date(now.getTime() - now.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16)
    .replace(/[T:]/g, "-");
  const href = URL.createObjectURL(new Blob([text], { type: types[extension] }));
  Object.assign(document.createElement("a"), { href, download: `${name}-${stamp}.${extension}` }).click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
