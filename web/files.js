// Files that the player is given, and files that they pick or drop.
"use strict";

Object.assign(window.tavern, (() => {
  const MOST_BYTES = 65 * 2 ** 20; // as in `ui/system.py`
  const files = []; // for Python to collect
  let downloaded = null;

  function urlOf(bytes, type) {
    const url = URL.createObjectURL(new Blob([bytes], { type }));
    setTimeout(() => URL.revokeObjectURL(url), 60000);
    return url;
  }

  function bring(file) {
    const reader = new FileReader();
    reader.onloadend = () => files.push([file.name, reader.error ? null : reader.result.split(",")[1] ?? ""]);
    reader.readAsDataURL(file.slice(0, MOST_BYTES));
  }

  // Before the loader's own listeners, which would try to run a dropped file.
  for (const kind of ["dragover", "drop"]) {
    addEventListener(kind, (event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (kind === "drop") [...event.dataTransfer.files].forEach(bring);
    }, true);
  }

  return {
    download(name, base64) {
      downloaded = { name, bytes: tavern.bytesOf(base64) };
      tavern.make("a", "", { href: urlOf(downloaded.bytes, "application/octet-stream"), download: name }).click();
    },

    openDownload() {
      const kind = { html: "text/html", png: "image/png" }[downloaded.name.split(".").pop()] ?? "text/plain";
      const open = () => window.open(urlOf(downloaded.bytes, `${kind};charset=utf-8`));
      if (!open()) tavern.sheet("This browser needs one more press to open it.", "Open it", open);
    },

    // Nothing says whether the chooser opened, so the sheet waits behind it.
    pickFile() {
      const input = tavern.make("input", "display: none;", { type: "file" });
      const sheet = tavern.sheet("Choose a backup or a party to import.", "Choose a file", () => input.click(), input);
      input.oncancel = () => sheet.close();
      input.onchange = () => {
        [...input.files].forEach(bring);
        sheet.close();
      };
      input.click();
    },

    brought: () => tavern.toPython(files.splice(0)),
  };
})());
