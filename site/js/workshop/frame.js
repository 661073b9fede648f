// The only script of a sandbox's frame. The page's content policy allows it by its hash.
// A worker made from a data: address inherits the frame's policy, and has no origin.
addEventListener("message", ({ data, ports }) => {
  const start = "onmessage = ({ data, ports }) => new Function('given', 'port', data.script)(data, ports[0])";
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(start)}`, { type: "module" });
  worker.postMessage(data, ports);
  addEventListener("pagehide", () => worker.terminate());
}, { once: true });
