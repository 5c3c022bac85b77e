/** Hands `content` to the browser as a file to save. */
export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A file's name without its extensions: the start of the names of what is saved from it. */
export const stem = (name: string): string => name.replace(/(\.\w{2,7})?(\.gz)?$/, "");
