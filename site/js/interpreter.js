// PyScript imports this in place of pyodide.mjs, and gets the interpreter that loader.js has
// already set going.

export const loadPyodide = () => window.lusoria.starting;
