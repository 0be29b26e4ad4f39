// Runs in Node.js during the build. It reads a list of [formula, is it a block], and writes HTML.

import { json } from "node:stream/consumers";
import process from "node:process";
import katex from "katex";

const formulas = /** @type {[string, boolean][]} */ (await json(process.stdin));
const typeset = formulas.map(([tex, displayMode]) =>
  katex.renderToString(tex, { displayMode, strict: "error" }),
);
process.stdout.write(JSON.stringify(typeset));
