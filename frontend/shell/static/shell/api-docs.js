// Swagger UI's list of calls, inside the site's frame.

import { get } from "./api.js";

/** Each table of answers calls itself a landmark, with no name. @param {Element | null} part */
const dropLandmark = (part) => part?.querySelector("[role=region]")?.removeAttribute("role");

/** @param {{React: {createElement: (...parts: unknown[]) => unknown}}} system */
const fitToSite = ({ React }) => ({
  components: {
    // The session needs no authorizing, and only a mouse could work the copy button.
    authorizeOperationBtn: () => null,
    CopyToClipboardBtn: () => null,
    /** @param {object} props */
    TextArea: (props) =>
      React.createElement("textarea", { ...props, "aria-label": "Request body" }),
  },
  wrapComponents: {
    /** @param {unknown} Responses */
    responses: (Responses) => (/** @type {object} */ props) =>
      React.createElement("div", { ref: dropLandmark }, React.createElement(Responses, props)),
  },
});

/** The bundle is a classic script, which cannot be imported. @param {string} [src] */
const load = (src) =>
  new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });

/** @param {HTMLElement} root */
export async function mount(root) {
  const { bundle, token = "" } = root.dataset;
  const [spec] = await Promise.all([get("schema/"), "SwaggerUIBundle" in window || load(bundle)]);
  Reflect.get(
    window,
    "SwaggerUIBundle",
  )({
    domNode: root,
    spec,
    layout: "operations",
    plugins: [fitToSite],
    syntaxHighlight: false,
    /** @param {{headers: Record<string, string>}} request */
    requestInterceptor(request) {
      request.headers["X-CSRFToken"] = token;
      return request;
    },
  });
}
