// Says so if this browser can't run the app. It is in the oldest JavaScript, so that any browser can run this much.

(function () {
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11];
  var isRecent = window.WebAssembly && WebAssembly.Tag && WebAssembly.validate(new Uint8Array(SIMD)) && window.DecompressionStream && navigator.locks;
  var cause = location.protocol === "file:" || window.isSecureContext === false ? "insecure" : isRecent ? "" : "old";
  if (!cause) return;
  var told = function (language) {
    return document.getElementById(cause + "-" + language);
  };
  (told(navigator.language.slice(0, 2)) || told("en")).removeAttribute("hidden");
  window.isUnsupported = true;
})();
