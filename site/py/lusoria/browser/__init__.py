"""The only importer of `js` and `pyscript`."""
