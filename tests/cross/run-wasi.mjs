// Runs a WebAssembly program that only prints and reads the clock: node run-wasi.mjs PROGRAM
// Node's own WASI module is experimental, and in Node 20 it crashes once a program's memory grows.
import { readFileSync, writeSync } from "node:fs";

const SUCCESS = 0;
const NOT_SUPPORTED = 58;
const memory = () => new DataView(instance.exports.memory.buffer);

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), {
    wasi_snapshot_preview1: {
        clock_time_get(clock, precision, out) {
            memory().setBigUint64(out, process.hrtime.bigint(), true);
            return SUCCESS;
        },
        fd_write(file, pieces, count, out) {
            const view = memory();
            let written = 0;
            for (let piece = pieces; piece < pieces + 8 * count; piece += 8) {
                const [start, length] = [0, 4].map((field) => view.getUint32(piece + field, true));
                written += writeSync(file, view, start, length);
            }
            view.setUint32(out, written, true);
            return SUCCESS;
        },
        fd_close: () => NOT_SUPPORTED,
        fd_fdstat_get: () => NOT_SUPPORTED,
        fd_seek: () => NOT_SUPPORTED,
        proc_exit: (status) => process.exit(status),
    },
});
instance.exports._start();
