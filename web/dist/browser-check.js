// Shows a plain message in a browser that is too old for the client. It is written so that any browser can parse it.
// The first of these two came with Chrome 100 and Safari 15.4, and the second with Firefox 105.
if (!(window.AbortSignal && "throwIfAborted" in AbortSignal.prototype && window.TextDecoderStream)) {
  document.getElementById("too-old").removeAttribute("hidden");
  document.body.removeChild(document.getElementById("app"));
}
