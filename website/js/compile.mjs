// Runs in Node.js during the build, since only Pyodide's own Python can make its bytecode.
// It reads the archives that it is given, and writes what `live/bytecode.py` makes of them.

import { readFileSync } from "node:fs";
import process from "node:process";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
for (const archive of process.argv.slice(2)) {
  pyodide.unpackArchive(new Uint8Array(readFileSync(archive)), "zip");
}
const pickled = pyodide.pyimport("website.live.bytecode").of_the_libraries_in_use();
process.stdout.write(pickled.toJs());
