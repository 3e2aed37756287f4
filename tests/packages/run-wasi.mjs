// Runs a WebAssembly program that reads one file. usage: node run-wasi.mjs PROGRAM FILE
import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { WASI } from "node:wasi";

const [program, file] = process.argv.slice(2);
const args = [program, `/input/${basename(file)}`];
const wasi = new WASI({ version: "preview1", args, preopens: { "/input": dirname(file) } });
const { instance } = await WebAssembly.instantiate(readFileSync(program), wasi.getImportObject());
process.exitCode = wasi.start(instance);
