/** Starts Pyodide, with NumPy and the project's own Python in its file system. */

import { unzipSync } from "fflate";
import type { loadPyodide, PyodideAPI } from "pyodide";
import { asFetched, lockFile, quickest, runtime } from "./archives";

const bytesOf = async (file: Promise<Blob>) => new Uint8Array(await (await file).arrayBuffer());

export async function startPython(): Promise<PyodideAPI> {
  const packages = Promise.all([bytesOf(quickest("numpy")), bytesOf(quickest("cribbage"))]);
  const [loader, library, zips, tables] = await Promise.all([
    import(/* @vite-ignore */ `${runtime}pyodide.mjs`) as Promise<{
      loadPyodide: typeof loadPyodide;
    }>,
    quickest("library"),
    packages,
    bytesOf(asFetched("tables")),
  ]);
  const stdLibURL = URL.createObjectURL(library);
  const python = await loader.loadPyodide({
    indexURL: runtime,
    lockFileContents: lockFile,
    stdLibURL,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
    async fsInit(files, { sitePackages }) {
      const unpacked = Object.assign({}, ...[...zips, tables].map((zip) => unzipSync(zip)));
      for (const [name, content] of Object.entries<Uint8Array>(unpacked)) {
        const path = `${sitePackages}/${name}`;
        files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        files.writeFile(path, content, { canOwn: true });
      }
    },
  });
  URL.revokeObjectURL(stdLibURL);
  return python;
}
