// A system may take WebGL away, as an iPad does in the background. The canvas would stay blank, and still take taps.
export let losses = 0;

export function available() {
  const context = document.createElement("canvas").getContext("webgl");
  const usable = context !== null && !context.isContextLost();
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return usable;
}

/** A lost context has none, and Qt may ask for them before the event comes. @param {WebGLRenderingContext} context */
function keepAttributes(context) {
  const attributes = context.getContextAttributes();
  context.getContextAttributes = () => attributes;
}

/** The event stays at its canvas, which Qt makes anew for each window. @param {() => void} lost */
export function watch(lost) {
  const { getContext } = HTMLCanvasElement.prototype;
  /** @this {HTMLCanvasElement} */
  function listener() {
    if (!this.isConnected) return;
    ++losses;
    lost();
  }
  /** @this {HTMLCanvasElement} @param {string} kind @param {object} [attributes] */
  function watched(kind, attributes) {
    this.addEventListener("webglcontextlost", listener);
    // Qt always asks for multisampling, though Qt Quick smooths its own edges. It doubles the cost of drawing a frame.
    const context = getContext.call(this, kind, { ...attributes, antialias: false });
    if (context && kind.startsWith("webgl")) keepAttributes(/** @type {WebGLRenderingContext} */ (context));
    return context;
  }
  Object.assign(HTMLCanvasElement.prototype, { getContext: watched });
}

/** Once the page is in sight. False if WebGL has not come back after a few seconds of that. */
export async function regained() {
  for (let tries = 0; tries < 10; tries += Number(!document.hidden)) {
    if (!document.hidden && available()) return true;
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
  return false;
}
